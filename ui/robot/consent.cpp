#include "ui/robot/consent.h"

#include "core/support/messages.h"
#include "ui/editor/dialogs/dialogs.h"

namespace gridwright {

bool obtainConsent(QWidget* parent, Sandbox& sandbox)
{
    const Status allowed = sandbox.check();
    if (allowed)
        return true;

    if (ask(parent, toSentence(allowed.error()),
            Dialogs::tr(
                "Without one, these programs can read, change and send your files. Run only those that you trust."),
            {Dialogs::tr("Do &Not Run"), Dialogs::tr("&Run Without a Sandbox")})
        == 1)
        sandbox.consent = Sandbox::Consent::ToGoWithout;
    return sandbox.check().has_value();
}

} // namespace gridwright
