#include "core/files/images.h"
#include "core/files/picture_reading.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/dialogs/picture_dialog.h"
#include "ui/editor/model/recent_files.h"
#include "ui/paint/tracing.h"

#include <QFileInfo>

namespace gridwright {

namespace {

/// Lays the grid that was found over the picture, or else one of this size.
Result<PictureFit> firstFitOf(const QString& path, Size size, bool looksForGrid)
{
    const Result<QImage> loaded = loadImage(path);
    if (!loaded)
        return failure(loaded);
    const QImage image = onWhite(*loaded);
    QRectF box({}, QSizeF(size.width, size.height).scaled(image.size(), Qt::KeepAspectRatio) * 0.9);
    box.moveCenter(QRectF(image.rect()).center());

    const std::optional<PictureFinding> found = looksForGrid ? findMazeIn(image) : std::nullopt;
    const bool isUseful =
        found
        && (!found->finding.sighting.isOfBlocks() || found->finding.verdict != Finding::Verdict::NoMaze);
    if (!isUseful)
        return PictureFit{image, QPolygonF(box).first(4), size};
    const auto& [across, down] = found->finding.sighting.grid;
    box = {QPointF(across.at(0), down.at(0)), QPointF(across.at(across.cells), down.at(down.cells))};
    return PictureFit{
        image, QPolygonF(box).first(4), {across.cells, down.cells}, found->finding.sighting.isOfBlocks()};
}

void adjust(TabPage& page, const PictureFit& first, std::optional<Underlay> known)
{
    const std::optional<PictureFit> fit =
        askToFitPicture(&page, page.tab().preferences().theme(), first, PictureUse::Tracing);
    if (!fit)
        return;
    Entry entry = page.document().entry();
    entry.underlay = known ? std::move(known) : underlayOf(fit->image, fit->corners, fit->size);
    if (fit->image.size() == reduced(fit->image).size())
        setCorners(*entry.underlay, fit->corners);
    entry.underlay->size = fit->size;
    entry.underlay->opacityPercent = fit->opacityPercent;
    if (fit->maze)
        entry.board = *fit->maze;
    page.document().setEntry(Commands::tr("Fit the Picture"), std::move(entry));
}

} // namespace

void toggleTracing(TabPage& page)
{
    if (Entry entry = page.document().entry(); entry.underlay) {
        entry.underlay.reset();
        page.document().setEntry(Commands::tr("Remove the Picture"), std::move(entry));
        return;
    }
    const QString path = askPicturePath(&page, recentFolder());
    if (path.isEmpty())
        return;
    page.run(
        Commands::tr("Reading…"),
        [path, size = sizeOf(page.document().board())](const Progress& /*progress*/) {
            return firstFitOf(path, size, false);
        },
        [&page](const Result<PictureFit>& fit) {
            if (fit)
                adjust(page, *fit, {});
            else
                page.report(Commands::tr("The picture was not opened."), fit.error());
        });
}

void adjustTracing(TabPage& page)
{
    const std::shared_ptr<const Tracing> tracing = page.tab().tracing();
    if (tracing->image.isNull())
        return;
    // The maze may have been resized since.
    const Size size = sizeOf(page.document().board());
    const QPointF far(size.width, size.height);
    const QPolygonF corners =
        tracing->toBoard.inverted().map(QPolygonF({{0, far.y()}, far, {far.x(), 0}, {0, 0}}));
    adjust(page, {onWhite(tracing->image), corners, size, false, tracing->underlay.opacityPercent},
           tracing->underlay);
}

void openDoubtfulPicture(TabView& tabs, const QString& path, const std::function<void()>& then)
{
    const auto receive = [&tabs, path, then](const Result<PictureFit>& first) {
        Workspace& workspace = tabs.workspace();
        if (!first) {
            tabs.page().report(Commands::tr("The picture was not opened."), first.error());
        } else if (const auto fit =
                       askToFitPicture(&tabs, workspace.preferences().theme(), *first, PictureUse::Opening)) {
            Entry entry{.board = fit->maze.value(),
                        .underlay = underlayOf(fit->image, fit->corners, fit->size)};
            entry.underlay->opacityPercent = fit->opacityPercent;
            TabModel& tab =
                workspace.add(std::make_unique<Document>(QList{entry}, QFileInfo(path).completeBaseName()));
            tab.setView(Preferences::MazeView::WallsAndRoute);
            tab.document().markUnsaved();
        }
        then();
    };
    tabs.page().run(
        Commands::tr("Reading…"),
        [path](const Progress& /*progress*/) { return firstFitOf(path, {10, 10}, true); }, receive);
}

} // namespace gridwright
