format: 1
api: aclnnBackgroundReplace
source: ops-cv/objdetect/background_replace/docs/aclnnBackgroundReplace.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: no
  atlas-inference: yes
deterministic: yes
statuses: [161001, 161002]
limits: [out]
parameters:
- name: bkg
  ctype: aclTensor*
  role: input
  dtypes: uint8, float16
  formats: ND
  noncontiguous: yes
- name: src
  ctype: aclTensor*
  role: input
  dtypes: uint8, float16
  formats: ND
  noncontiguous: yes
- name: mask
  ctype: aclTensor*
  role: input
  dtypes: float16
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: uint8, float16
  formats: ND
