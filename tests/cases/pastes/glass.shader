Shader "Rooms/Glass"
{
    Properties
    {
        _MainTex ("Albedo (RGB)", 2D) = "white" {}
        _Color ("Tint", Color) = (1,1,1,1)
        [IntRange] _Room ("Room", Range(0,255)) = 2
    }
    SubShader
    {
        Tags { "RenderType"="Transparent" "Queue"="Transparent+1" }
        LOD 200
        Stencil { Ref [_Room] Comp Equal }

        CGPROGRAM
        #pragma surface surf Standard alpha:fade
        struct Input { float2 uv_MainTex; };
        void surf (Input IN, inout SurfaceOutputStandard o) { float Ref = 3; o.Alpha = 0.5; }
        ENDCG

        Pass
        {
            Name "RIM"
            Cull Front
            Blend SrcAlpha One, One One
            ColorMask RGB
            Stencil { Ref [_Room] Comp NotEqual ZFail DecrSat }
            HLSLPROGRAM
            #pragma vertex vert
            half4 frag() : SV_Target { return 1; }
            ENDHLSL
        }
        Pass { Tags { "LightMode" = "ShadowCaster" } }
    }
    FallBack "Diffuse"
}
