#[derive(Debug)]
struct Example<'a> { name: &'a str }

fn init(device: &wgpu::Device) -> wgpu::RenderPipeline {
    let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        fragment: Some(wgpu::FragmentState {
            targets: &[Some(wgpu::ColorTargetState { format, blend: None, write_mask: wgpu::ColorWrites::empty() })],
        }),
        primitive: wgpu::PrimitiveState { cull_mode: Some(wgpu::Face::Back), ..Default::default() },
        depth_stencil: Some(wgpu::DepthStencilState {
            format: wgpu::TextureFormat::Stencil8,
            depth_write_enabled: false,
            depth_compare: wgpu::CompareFunction::Always,
            stencil: wgpu::StencilState {
                front: wgpu::StencilFaceState {
                    compare: wgpu::CompareFunction::Greater,
                    pass_op: wgpu::StencilOperation::Replace,
                    ..Default::default()
                },
                back: wgpu::StencilFaceState::IGNORE,
                read_mask: !0,
                write_mask: 0x0f_u32,
            },
            bias: Default::default(),
        }),
    });
    rpass.set_stencil_reference(1);
    rpass.set_pipeline(&pipeline);
}
