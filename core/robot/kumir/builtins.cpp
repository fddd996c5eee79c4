#include "core/robot/kumir/builtins.h"

#include "core/robot/kumir/builtin_table.h"

namespace gridwright::kumir {

void BuiltinTable::add(std::string name, Type result, std::string_view parameters,
                       std::function<Value(Call)> run)
{
    Signature signature{std::move(name), result};
    for (const char letter : parameters) {
        Variable parameter{
            .name = {},
            .type = static_cast<Type>(std::string_view(" irbcs").find(static_cast<char>(letter | 0x20))),
            .mode = Variable::Mode::In};
        if (letter < 'a')
            parameter.mode = letter == 'S' ? Variable::Mode::InOut : Variable::Mode::Out;
        signature.parameters.push_back(parameter);
    }
    rows.push_back({std::move(signature), std::move(run)});
}

const std::vector<Builtin>& builtins()
{
    static const std::vector<Builtin> rows = [] {
        BuiltinTable table;
        for (const auto add : {addRobotBuiltins, addNumberBuiltins, addStringBuiltins})
            add(table);
        return table.rows;
    }();
    return rows;
}

} // namespace gridwright::kumir
