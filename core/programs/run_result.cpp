#include "core/programs/run_result.h"

#include "core/support/messages.h"

namespace gridwright {

QString RunResult::text() const
{
    return toQString(message).trimmed();
}

RunResult unusableResult(const Message& sentence, RunResult::End end)
{
    return {end, sentence, Message::tr("cannot be run")};
}

} // namespace gridwright
