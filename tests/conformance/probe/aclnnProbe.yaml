format: 1
api: aclnnProbe
source: probe.c
support: yes
parameters:
- {name: tensor, ctype: aclTensor*, role: input}
- {name: tensors, ctype: aclTensorList*, role: input}
- {name: scalar, ctype: aclScalar*, role: input}
- {name: scalars, ctype: aclScalarList*, role: input}
- {name: ints, ctype: aclIntArray*, role: input}
- {name: floats, ctype: aclFloatArray*, role: input}
- {name: bools, ctype: aclBoolArray*, role: input}
- {name: text, ctype: char*, role: input}
- {name: dtype, ctype: aclDataType, role: input}
- {name: layout, ctype: aclFormat, role: input}
- {name: flag, ctype: bool, role: input}
- {name: f32, ctype: float, role: input}
- {name: f64, ctype: double, role: input}
- {name: plain, ctype: int, role: input}
- {name: s8, ctype: int8_t, role: input}
- {name: s32, ctype: int32_t, role: input}
- {name: s64, ctype: int64_t, role: input}
- {name: u8, ctype: uint8_t, role: input}
- {name: u32, ctype: uint32_t, role: input}
- {name: u64, ctype: uint64_t, role: input}
- {name: outs, ctype: aclTensorList*, role: output}
