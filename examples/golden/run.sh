#!/bin/sh
# From golden values to a C program to a verdict. Run it in an empty directory.
set -e
aclref golden --api aclnnNorm --arg self=float32:64x300:spikes --arg pScalar=2 --arg dim=1 --arg keepdim=false --out bundle
cc "$(dirname "$0")/norm.c" -o norm -lm
mkdir -p outputs/aclnnNorm
./norm bundle/aclnnNorm/input_self.bin outputs/aclnnNorm/output_out.bin
aclref compare bundle outputs --out report
