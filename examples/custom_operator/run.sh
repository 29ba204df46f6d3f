#!/bin/sh
# Tests fused_add_norm.c as a custom operator package on the simulator. Arguments go to `aclref run`.
# With CFLAGS=-DSKIP_TAIL the library is faulty, and the run fails.
set -e
here=$(dirname "$0")
runtime=$(python -c "from conformance.targets import sim; print(sim.build().parent)")
headers=$(python -c "from conformance.targets import sim; print(sim.SOURCES)")

mkdir -p package/op_api/lib
cc -O2 -shared -fPIC $CFLAGS -I"$headers" "$here/fused_add_norm.c" -o package/op_api/lib/libcust_opapi.so \
    -L"$runtime" -Wl,-rpath,"$runtime" -lascendcl -lm

python -m conformance spec import "$here/op_host" --edition mine --out editions --force
export ASCEND_CUSTOM_OPP_PATH="$PWD/package"
python -m conformance run --api aclnnFusedAddNorm --spec-dir editions --plugin "$here/fused_add_norm.py" \
    --lib-dir "$runtime" "$@"
