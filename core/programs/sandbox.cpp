#include "core/programs/sandbox.h"

namespace gridwright {

Status Sandbox::check() const
{
    if (consent == Consent::ToGoWithout)
        return {};
    if (Status present = checkSandbox(); !present)
        return present;
    if (const std::optional<Message> caveat = sandboxCaveat(); caveat && consent == Consent::None)
        return failure(*caveat);
    return {};
}

} // namespace gridwright
