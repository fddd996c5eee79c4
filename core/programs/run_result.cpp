#include "core/programs/run_result.h"

#include "core/support/messages.h"

namespace gridwright {

QString RunResult::text() const
{
    return toQString(message).trimmed();
}

RunResult unusableResult(const Message& sentence)
{
    return {RunResult::End::Unusable, sentence, Message::tr("cannot be run")};
}

RunResult computersFault(const Message& why)
{
    return {RunResult::End::NotRun, why, Message::tr("this computer could not run it")};
}

} // namespace gridwright
