format: 1
api: aclnnFakeQuantPerTensorAffineCachemask
source: ops-nn/quant/fake_quant_affine_cachemask/docs/aclnnFakeQuantPerTensorAffineCachemask.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, ascend-950: no
  atlas-a2, atlas-a3: yes
deterministic: yes
statuses: [161001, 161002]
limits: [quantMin, quantMax, out, mask]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes: float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: scale
  ctype: aclTensor*
  role: input
  dtypes: float16, float32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: zeroPoint
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: [1]
  formats: ND
  noncontiguous: yes
- name: fakeQuantEnabled
  ctype: float
  role: input
- name: quantMin
  ctype: int64_t
  role: input
- name: quantMax
  ctype: int64_t
  role: input
- name: out
  ctype: aclTensor*
  role: output
  dtypes: float16, float32
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: mask
  ctype: aclTensor*
  role: output
  dtypes: bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
