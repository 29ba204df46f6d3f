format: 1
api: aclnnInplaceSigmoid
source: ops-nn/activation/sigmoid/docs/aclnnSigmoid&aclnnInplaceSigmoid.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: selfRef
  ctype: aclTensor*
  role: inout
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64, complex64, complex128
    atlas-a2, atlas-a3, ascend-950: float32, float16, float64, complex64, complex128, bfloat16
  ranks: 1-8
  formats: ND
  noncontiguous: yes
