#include "core/files/formats.h"
#include "core/files/images.h"
#include "core/support/messages.h"
#include "core/text/characters.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/model/background_task.h"
#include "ui/editor/panels/parts.h"
#include "ui/paint/board_painter.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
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
    std::map<std::string, QImage> pictures;
    tiles.setIconSize({32, 32});
    for (const auto& [number, count, isSolid, path, pixels] :
         std::span(choices.tiles).first(std::min(choices.tiles.size(), mostListed))) {
        auto* item = new QListWidgetItem(
            number == 0 ? Dialogs::tr("Empty, in %Ln place(s)", nullptr, count)
                        : Dialogs::tr("Tile %1, in %Ln place(s)", nullptr, count).arg(number),
            &tiles);
        if (!pictures.contains(path) && QFileInfo(toQString(path)).isFile() && pictures.size() < 20)
            pictures[path] = loadImage(toQString(path)).value_or(QImage());
        if (pictures.contains(path) && !pixels.isEmpty())
            item->setIcon(QPixmap::fromImage(
                pictures[path]
                    .copy(pixels.first.x, pixels.first.y, pixels.size().width, pixels.size().height)
                    .scaled(tiles.iconSize())));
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

/// Has a field for each character of a block of text, which says what it stands for.
class RoleFields {
public:
    bool isEmpty() const { return m_fields.empty(); }

    void add(FormDialog& dialog, const std::u32string& symbols, const Layout::Symbols& known)
    {
        for (const char32_t each : symbols) {
            const std::string symbol = toUtf8(each);
            const QString label =
                each == ' ' ? Dialogs::tr("Space:") : toQString(symbol).replace('&', "&&") + ':';
            QComboBox* role = dialog.addChoice(
                label, {Dialogs::tr("wall"), Dialogs::tr("start"), Dialogs::tr("goal"), Dialogs::tr("free")});
            const QSignalBlocker quiet(role);
            const std::array roles{known.solid, known.start, known.goal};
            role->setCurrentIndex(static_cast<int>(std::ranges::find(roles, symbol) - roles.begin()));
            role->setObjectName("role " + toQString(symbol));
            m_fields.emplace_back(symbol, role);
        }
    }

    void state(CellReading& cells) const
    {
        cells.wall.clear();
        const std::array roles{&cells.wall, &cells.start, &cells.goal, &cells.free};
        for (const auto& [symbol, role] : m_fields)
            *roles[static_cast<std::size_t>(role->currentIndex())] += symbol;
    }

private:
    std::vector<std::pair<std::string, QComboBox*>> m_fields;
};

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
    tiles->setMinimumHeight(220);
    RoleFields roles;
    const auto showTileFields = [&](bool isMap) {
        dialog.showField(layer, isMap);
        dialog.showField(tiles, isMap);
        dialog.showField(wall, !isMap && roles.isEmpty());
    };
    showTileFields(false);

    std::optional<LoadedFile> chosen;
    const auto show = [&](Result<LoadedFile> loaded) {
        dialog.allowOk(loaded.has_value());
        const std::u32string symbols = loaded ? loaded->reading.tileChoices.symbols : loaded.error().symbols;
        if (roles.isEmpty() && !symbols.empty() && wall->text().isEmpty()) {
            roles.add(dialog, symbols,
                      loaded ? loaded->reading.layout.symbols
                             : Layout::Symbols{toUtf8(symbols.front()), {}, {}, {}});
            showTileFields(false);
            if (!loaded)
                Q_EMIT dialog.edited();
        }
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
        ReadOptions options{
            .format = formats[format->currentIndex()],
            .preferredKind = Kind::Maze,
            .cells = {(tiles->count() > 0 ? checkedTiles(*tiles) : wall->text()).toStdString(),
                      keepsCells->isChecked(), layer->currentText().toStdString()}};
        if (!roles.isEmpty())
            roles.state(options.cells);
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
    if (!dialog.ask() || !chosen)
        return std::nullopt;
    // The user has seen the guess, and has agreed.
    std::erase_if(chosen->reading.warnings,
                  [](const Diagnostic& warning) { return warning.topic == Diagnostic::Topic::OtherReading; });
    return chosen;
}

} // namespace gridwright
