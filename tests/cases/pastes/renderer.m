#import "Renderer.h"
@implementation Renderer
- (void)loadMetal
{
    MTLStencilDescriptor *face = [[MTLStencilDescriptor alloc] init];
    face.stencilCompareFunction = MTLCompareFunctionEqual;
    [face setDepthFailureOperation:MTLStencilOperationDecrementClamp];
    face.writeMask = 0x0;
    MTLDepthStencilDescriptor *descriptor = [MTLDepthStencilDescriptor new];
    descriptor.depthWriteEnabled = NO;
    descriptor.frontFaceStencil = face;
    descriptor.backFaceStencil = face;
    _lightState = [_device newDepthStencilStateWithDescriptor:descriptor];
}
- (void)encodeLights:(id<MTLRenderCommandEncoder>)encoder
{
    [encoder setCullMode:MTLCullModeBack];
    [encoder setDepthStencilState:self.lightState];
    [encoder setStencilFrontReferenceValue:128 backReferenceValue:64];
}
@end
