interface Props { stencilRef: number; side: string }
const shared = { stencilWrite: true, stencilRef: 2 }

export function Portal() {
  return (
    <group>
      <mesh>
        <meshBasicMaterial {...shared} colorWrite={false} stencilZPass={THREE.ReplaceStencilOp} />
      </mesh>
      <mesh><meshStandardMaterial color="red" stencilWrite stencilRef={2} stencilFunc={EqualStencilFunc} /></mesh>
    </group>
  )
}
