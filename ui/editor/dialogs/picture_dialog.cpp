#include "ui/editor/dialogs/picture_dialog.h"

#include "core/files/picture_reading.h"
#include "core/grid/limits.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/dialogs/picture_view.h"
#include "ui/editor/model/background_task.h"
#include "ui/editor/panels/parts.h"

#include <QCheckBox>
#include <QLabel>
#include <QSpinBox>

namespace gridwright {

std::optional<PictureFit> askToFitPicture(QWidget* parent, const Theme& theme, PictureFit fit, PictureUse use)
{
    constexpr int mostReadCells = 500;
    FormDialog dialog(Dialogs::tr("Lay the Grid over the Picture"), parent);
    PictureView* view = dialog.addBeside(new PictureView(fit.image, fit.corners, theme));
    QLabel* help = dialog.addField({}, makeLabel("help", WidgetRole::Quiet));
    help->setText(Dialogs::tr(
        "Drag the four corners onto those of the maze, or drag inside to move the grid. With the keyboard, 1 to 4 pick a corner, and the arrows move it."));
    help->setFixedWidth(250);
    QCheckBox* isUpright = dialog.addCheck(Dialogs::tr("Keep the grid &upright"),
                                           use == PictureUse::Tracing && view->isRectangle());
    QCheckBox* reads = dialog.addCheck(Dialogs::tr("&Read the walls"), use == PictureUse::Opening);
    QSpinBox* width = dialog.addNumber(Dialogs::tr("&Width:"), 1, limits::mazeSide, fit.size.width);
    QSpinBox* height = dialog.addNumber(Dialogs::tr("He&ight:"), 1, limits::mazeSide, fit.size.height);
    QCheckBox* isOfBlocks = dialog.addCheck(Dialogs::tr("Walls are whole &cells"), fit.isOfBlocks);
    QSpinBox* opacity = dialog.addNumber(Dialogs::tr("O&pacity, %:"), 5, 100, fit.opacityPercent);
    QLabel* outcome = dialog.addField({}, makeLabel("outcome", WidgetRole::Heading));
    outcome->setFixedSize(250, 4 * outcome->fontMetrics().lineSpacing());
    outcome->setAlignment(Qt::AlignTop);
    dialog.showField(reads, use == PictureUse::Tracing);

    const auto show = [&](const Sighting& seen) {
        const auto doubts = static_cast<int>(seen.doubts());
        outcome->setText(
            doubts == 0
                ? Dialogs::tr("The walls agree with the picture.")
                : Dialogs::tr(
                      "The marks show %Ln place(s) in doubt. Fit the grid better, or mend them afterwards.",
                      nullptr, doubts));
        setTrouble(*outcome, doubts > 0);
        view->setSighting(seen);
        fit.maze = seen.maze;
        dialog.allowOk(true);
    };
    BackgroundTask task;
    const auto follow = [&, ownSize = fit.size] {
        for (QWidget* field : std::initializer_list<QWidget*>{width, height, isOfBlocks})
            field->setEnabled(reads->isChecked());
        fit.size = reads->isChecked() ? Size{width->value(), height->value()} : ownSize;
        fit.opacityPercent = opacity->value();
        fit.maze.reset();
        view->setGrid(fit.size, isUpright->isChecked());
        fit.corners = view->corners();
        dialog.allowOk(!reads->isChecked());
        task.cancel();
        if (!reads->isChecked() || std::max(fit.size.width, fit.size.height) > mostReadCells) {
            outcome->setText(
                reads->isChecked()
                    ? Dialogs::tr("A grid of up to %1 cells a side can be read here.").arg(mostReadCells)
                    : QString());
            view->setSighting({});
            return;
        }
        task.start(
            [image = fit.image, corners = fit.corners, size = fit.size, blocks = isOfBlocks->isChecked()](
                const Progress& /*progress*/) { return sightWithin(image, corners, size, blocks); },
            show);
    };
    QObject::connect(&dialog, &FormDialog::edited, &task, follow);
    QObject::connect(view, &PictureView::cornersMoved, &task, follow);
    follow();
    return dialog.ask() ? std::optional(std::move(fit)) : std::nullopt;
}

} // namespace gridwright
