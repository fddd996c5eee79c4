#include "core/files/formats.h"
#include "core/support/messages.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/model/background_task.h"
#include "ui/editor/panels/parts.h"
#include "ui/paint/board_painter.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace gridwright {

namespace {

void listTileChoices(const TileChoices& choices, QComboBox& layer, QListWidget& tiles)
{
    constexpr std::size_t mostListed = 2000;
    const QSignalBlocker quietLayer(layer);
    const QSignalBlocker quietTiles(tiles);
    layer.clear();
    for (const std::string& name : choices.layers)
        layer.addItem(toQString(name));
    layer.setCurrentText(toQString(choices.layer));
    for (const auto& [number, count, isSolid] :
         std::span(choices.tiles).first(std::min(choices.tiles.size(), mostListed))) {
        auto* item = new QListWidgetItem(
            number == 0 ? Dialogs::tr("Empty, in %Ln place(s)", nullptr, count)
                        : Dialogs::tr("Tile %1, in %Ln place(s)", nullptr, count).arg(number),
            &tiles);
        item->setData(Qt::UserRole, number);
        item->setCheckState(isSolid ? Qt::Checked : Qt::Unchecked);
    }
}

/// Each number is followed by a comma, and a lone comma says that no tile is solid.
QString checkedTiles(const QListWidget& tiles)
{
    QString numbers = ",";
    for (int row = 0; row < tiles.count(); ++row) {
        if (tiles.item(row)->checkState() == Qt::Checked)
            numbers += tiles.item(row)->data(Qt::UserRole).toString() + ',';
    }
    return numbers;
}

} // namespace

std::optional<LoadedFile> askHowToRead(QWidget* parent, const Theme& theme, const Load& load)
{
    constexpr QSize pictureSize(400, 300);
    FormDialog dialog(Dialogs::tr("Open As"), parent);
    QLabel* preview = dialog.addBeside(makeLabel("preview", WidgetRole::Card));
    preview->setAccessibleName(Dialogs::tr("Preview"));
    preview->setTextFormat(Qt::PlainText);
    preview->setAlignment(Qt::AlignCenter);
    preview->setMargin(8);
    preview->setFixedSize(pictureSize + QSize(20, 20));
    QLabel* caption = dialog.addBeside(makeLabel("caption", WidgetRole::Quiet));
    caption->setAlignment(Qt::AlignCenter);

    QList<const Format*> formats{nullptr};
    QComboBox* format = dialog.addChoice(Dialogs::tr("&Format:"), {Dialogs::tr("Whichever fits best")});
    for (const Format* each : allFormats()) {
        if (each->read) {
            formats << each;
            format->addItem(toQString(each->title));
        }
    }
    auto* wall = dialog.addField(Dialogs::tr("&Solid characters:"), new QLineEdit);
    wall->setPlaceholderText(Dialogs::tr("such as # or 0"));
    auto* keepsCells = dialog.addField({}, new QCheckBox(Dialogs::tr("A &cell for each character")));

    QComboBox* layer = dialog.addField(Dialogs::tr("&Layer:"), new QComboBox);
    auto* tiles = dialog.addField(Dialogs::tr("Solid &tiles:"), new QListWidget);
    const auto showTileFields = [&](bool isMap) {
        dialog.showField(layer, isMap);
        dialog.showField(tiles, isMap);
        dialog.showField(wall, !isMap);
    };
    showTileFields(false);

    std::optional<LoadedFile> chosen;
    const auto show = [&](Result<LoadedFile> loaded) {
        dialog.allowOk(loaded.has_value());
        if (!loaded) {
            preview->setText(toSentence(loaded.error()));
            return;
        }
        showTileFields(!loaded->reading.tileChoices.layers.empty());
        if (tiles->count() == 0)
            listTileChoices(loaded->reading.tileChoices, *layer, *tiles);
        const Board& board = loaded->reading.entries.front().board;
        preview->setPixmap(
            QPixmap::fromImage(boardThumbnail(board, theme, pictureSize, dialog.devicePixelRatioF())));
        caption->setText(toQString(loaded->reading.format->title) + ": " + toQString(describe(board)));
        chosen = std::move(*loaded);
    };
    BackgroundTask task;
    const auto read = [&] {
        chosen.reset();
        dialog.allowOk(false);
        caption->setText(" ");
        const ReadOptions options{
            .format = formats[format->currentIndex()],
            .preferredKind = Kind::Maze,
            .cells = {(tiles->count() > 0 ? checkedTiles(*tiles) : wall->text()).toStdString(),
                      keepsCells->isChecked(), layer->currentText().toStdString()}};
        task.start(
            [load, options](const Progress& progress) {
                ReadOptions own = options;
                own.progress = progress;
                return load(own);
            },
            show);
    };
    QObject::connect(&dialog, &FormDialog::edited, &task, read);
    QObject::connect(tiles, &QListWidget::itemChanged, &task, read);
    QObject::connect(layer, &QComboBox::currentIndexChanged, &task, [&] {
        tiles->clear();
        read();
    });
    QObject::connect(wall, &QLineEdit::textChanged, &task, read);
    QObject::connect(keepsCells, &QCheckBox::toggled, &task, read);
    read();
    return dialog.ask() ? std::move(chosen) : std::nullopt;
}

} // namespace gridwright
