#include "core/maze/border.h"
#include "core/robot/kumir/interpreter.h"

#include <cstdlib>

using namespace gridwright;

/// Any text runs or is refused, and a trace ends in the state that the run ended in.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const RobotRun run =
        kumir::run(std::string_view(reinterpret_cast<const char*>(data), size), borderedMaze({4, 3}),
                   {.mostSteps = 2000, .keepsTrace = true, .readLine = [] { return "1 2.5 да"; }});
    if (run.trace->stateAt(run.trace->steps() - 1).pose != run.state.pose)
        std::abort();
    return 0;
}
