#include "register/op_def_registry.h"

namespace ops {
static const std::vector<ge::DataType> FLOATS = {ge::DT_FLOAT, ge::DT_BF16};

class FusedAddNorm : public OpDef {
public:
    explicit FusedAddNorm(const char *name) : OpDef(name)
    {
        this->Input("x").ParamType(REQUIRED).DataType(FLOATS);
        this->Input("residual").ParamType(REQUIRED).DataType(FLOATS);
        this->Input("gamma").ParamType(REQUIRED).DataType(FLOATS);
        this->Output("y").ParamType(REQUIRED).DataType(FLOATS);
        this->Output("rstd").ParamType(REQUIRED).DataTypeList({ge::DT_FLOAT});
        this->Output("sum").ParamType(REQUIRED).DataType(FLOATS);
        this->Attr("epsilon").AttrType(OPTIONAL).Float(1e-6);
        this->AICore().AddConfig("ascend910b").AddConfig("ascend910_93");
    }
};
OP_ADD(FusedAddNorm);
}
