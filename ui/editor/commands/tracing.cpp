#include "core/files/files.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/model/recent_files.h"

#include <QImage>

namespace gridwright {

void chooseTracing(TabPage& page)
{
    const QString path = askPicturePath(&page, recentFolder());
    if (path.isEmpty())
        return;
    page.run(
        Commands::tr("Reading…"), [path](const Progress& /*progress*/) { return loadReducedImage(path); },
        [&page](const Result<QImage>& picture) {
            if (picture)
                page.tab().setTracing(std::make_shared<const QImage>(*picture));
            else
                page.report(Commands::tr("The picture was not opened."), picture.error());
        });
}

} // namespace gridwright
