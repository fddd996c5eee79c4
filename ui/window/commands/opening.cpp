#include "ui/files/files.h"
#include "ui/files/formats.h"
#include "ui/model/recent_files.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/panels/panel_parts.h"
#include "ui/widgets/panels/text_panel.h"
#include "ui/window/commands/commands.h"

#include <QAction>
#include <QFileDialog>

namespace gridwright {
namespace {

using Load = std::function<Result<LoadedFile>(const ReadOptions&)>;

/// A text has one reading, or two if its digits could be a maze or sudokus.
using Readings = std::vector<Result<LoadedFile>>;

Result<LoadedFile> chooseReading(TabPage& page, Readings readings)
{
    Result<LoadedFile>& asMaze = readings.front();
    Result<LoadedFile>& asSudoku = readings.back();
    if (!asMaze || !asSudoku)
        return asSudoku ? std::move(asSudoku) : std::move(asMaze);
    // The first board on which the readings differ is the doubtful one.
    const auto [maze, sudoku] = std::ranges::mismatch(asMaze->reading.entries, asSudoku->reading.entries);
    if (maze == asMaze->reading.entries.end() || sudoku == asSudoku->reading.entries.end())
        return std::move(asMaze);
    const std::optional<Kind> kind =
        askKind(&page, page.tab().preferences().theme(), maze->board, sudoku->board);
    if (!kind)
        return cancelled();
    return kind == Kind::Maze ? std::move(asMaze) : std::move(asSudoku);
}

/// Loads in the background, and asks if the digits could be a maze or sudokus.
void loadAsking(TabPage& page, const QString& label, const Load& load,
                const std::function<void(Result<LoadedFile>)>& receive)
{
    const auto work = [load](const Progress& progress) {
        Readings readings;
        readings.push_back(load({.progress = progress}));
        if (!readings.front() && readings.front().error().topic == Diagnostic::Topic::MazeOrSudoku) {
            readings.front() = load({.preferredKind = Kind::Maze, .progress = progress});
            readings.push_back(load({.preferredKind = Kind::Sudoku, .progress = progress}));
        }
        return readings;
    };
    page.run(label, work, [&page, receive](Readings readings) {
        receive(readings.size() == 1 ? std::move(readings.front())
                                     : chooseReading(page, std::move(readings)));
    });
}

QString summaryOf(const Reading& reading)
{
    const auto count = static_cast<int>(reading.entries.size());
    const QString boards = count == 1 ? toQString(describe(reading.entries.front().board))
                                      : Commands::tr("%Ln board(s)", nullptr, count);
    return Commands::tr("Read as %1: %2.").arg(toQString(reading.format->title), boards);
}

void reportReading(TabPage& page, const QString& summary, std::vector<Diagnostic> warnings)
{
    // The shown board's stray lines are left out here, because the answer panel reports them.
    if (page.document().count() == 1)
        std::erase_if(warnings, [](const Diagnostic& warning) {
            return warning.topic == Diagnostic::Topic::StrayLines;
        });
    constexpr std::size_t mostShown = 3;
    QStringList lines{summary};
    for (const Diagnostic& warning : std::span(warnings).first(std::min(warnings.size(), mostShown)))
        lines << toSentence(warning);
    if (warnings.size() > mostShown)
        lines << Commands::tr("There are more warnings; 'gridwright convert' lists them.");

    if (warnings.empty())
        page.banner().dismiss();
    else
        page.banner().say(Notice::Tone::Trouble, lines.join('\n'));
    page.announce(summary);
}

void offerCentreGoal(TabPage& page)
{
    const Document& document = page.document();
    const Maze* maze = std::get_if<Maze>(&document.board());
    if (!document.file().format->isForContests || document.count() > 1 || !maze->marks().goals.empty()
        || !page.banner().isHidden())
        return;
    const QAction* command = page.window()->findChild<QAction*>("centreGoal");
    page.banner().say(Notice::Tone::Information,
                      Commands::tr("This file marks no goal, so routes lead to the top-right cell."),
                      {{command->iconText(), [&page] { triggerAction(page, "centreGoal"); }}});
}

std::string draftOf(QString text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

void showFault(TabPage& page, const QString& what, const Diagnostic& error)
{
    page.reportDraft(Commands::tr("%1 %2 Mend it in the text panel.").arg(what, toSentence(error)));
}

void openToMend(TabView& tabs, const QFileInfo& file, const Diagnostic& error)
{
    constexpr qint64 mostBytes = 4'000'000;
    const QString path = file.absoluteFilePath();
    const QString text = file.isFile() && file.size() <= mostBytes
                             ? toQString(readFileText(path).value_or(DecodedText{}).utf8)
                             : QString();
    if (!TextPanel::canMend(text, error)) {
        tabs.page().report(Commands::tr("%1 was not opened.").arg(file.fileName()), error);
        return;
    }
    const Entry replacement{Maze({1, 1}), {}, draftOf(text)};
    TabModel& tab = tabs.workspace().add(std::make_unique<Document>(
        QList{replacement}, file.fileName(), DocumentFile{.path = path, .stamp = stampOf(path)}));
    showFault(tabs.pageOf(tab), Commands::tr("%1 cannot be read as it is.").arg(file.fileName()), error);
}

void openLoaded(TabView& tabs, const QFileInfo& file, LoadedFile loaded)
{
    rememberFile(loaded.origin.path);
    const QString summary = summaryOf(loaded.reading);
    TabPage& page = tabs.pageOf(tabs.workspace().add(std::make_unique<Document>(
        listOf(std::move(loaded.reading.entries)), file.fileName(), loaded.origin)));
    reportReading(page, summary, loaded.reading.warnings);
    offerCentreGoal(page);
}

bool checkMayChange(const TabPage& page)
{
    if (!page.tab().permissions().changesDocument)
        page.announce(Commands::tr("The board cannot be replaced now. Press Esc to go back to editing."));
    return page.tab().permissions().changesDocument;
}

void pasteLoaded(TabPage& page, const QString& text, Result<LoadedFile> loaded)
{
    Document& document = page.document();
    if (!loaded && TextPanel::canMend(text, loaded.error())) {
        document.setEntry(Commands::tr("Paste"), {document.board(), document.entry().caption, draftOf(text)});
        showFault(page, Commands::tr("The pasted text cannot be read as it is."), loaded.error());
        return;
    }
    if (!loaded) {
        page.report(Commands::tr("Nothing was pasted."), loaded.error());
        return;
    }
    const QString summary = summaryOf(loaded->reading);
    if (Caption& caption = loaded->reading.entries.front().caption; caption == Caption{})
        caption = document.entry().caption;
    if (document.splice(Commands::tr("Paste"), document.currentIndex(), 1,
                        listOf(std::move(loaded->reading.entries))))
        reportReading(page, summary, loaded->reading.warnings);
}

} // namespace

void chooseAndOpenFiles(TabView& tabs)
{
    // There is no filter, because formats are told by their content and people choose their own extensions.
    openFiles(tabs, QFileDialog::getOpenFileNames(&tabs, Commands::tr("Open"), recentFolder()));
}

void openFiles(TabView& tabs, QStringList paths)
{
    if (paths.isEmpty())
        return;
    const QString path = paths.takeFirst();
    Workspace& workspace = tabs.workspace();
    for (int index = 0; index < workspace.count(); ++index) {
        if (isSameFile(path, workspace.at(index).document().file().path)) {
            workspace.setCurrent(workspace.at(index));
            workspace.commands().post(&tabs, [&tabs, paths] { openFiles(tabs, paths); });
            return;
        }
    }
    const auto receive = [&tabs, file = QFileInfo(path), paths](Result<LoadedFile> loaded) {
        loaded ? openLoaded(tabs, file, std::move(*loaded)) : openToMend(tabs, file, loaded.error());
        openFiles(tabs, paths);
    };
    loadAsking(tabs.page(), Commands::tr("Opening %1…").arg(QFileInfo(path).fileName()),
               std::bind_front(loadFile, path), receive);
}

void offerReload(TabPage& page)
{
    page.banner().say(
        Notice::Tone::Trouble,
        Commands::tr("Another program has changed %1, and you have unsaved changes.")
            .arg(page.document().name()),
        {page.choice(Commands::tr("Reload"), [&page] { reload(page); }), {Commands::tr("Keep Mine"), [] {}}});
}

void reload(TabPage& page)
{
    Document& document = page.document();
    const auto load = [path = document.file().path, kind = page.tab().kind()](const Progress& progress) {
        return loadFile(path, {.preferredKind = kind, .progress = progress});
    };
    page.run(
        Commands::tr("Opening %1…").arg(document.name()), load,
        [&page, &document, before = document.entries()](Result<LoadedFile> loaded) {
            // Unless the reload succeeds, the editor holds the only copy of what the file was.
            document.markUnsaved();
            if (!loaded) {
                page.report(
                    Commands::tr("%1 has changed on the disk, but was not reloaded.").arg(document.name()),
                    loaded.error());
                return;
            }
            if (document.entries() != before || !checkMayChange(page)) {
                offerReload(page);
                return;
            }
            const QString summary =
                Commands::tr("Reloaded from the disk.") + ' ' + summaryOf(loaded->reading);
            const int current = document.currentIndex();
            if (!document.splice(Commands::tr("Reload"), 0, document.count(),
                                 listOf(std::move(loaded->reading.entries))))
                return;
            document.setCurrentIndex(current);
            document.markSaved(loaded->origin);
            reportReading(page, summary, loaded->reading.warnings);
        });
}

void pasteText(TabPage& page, const QString& text)
{
    const auto load = [text](const ReadOptions& options) -> Result<LoadedFile> {
        Result<Reading> reading = readText(text.toStdString(), options);
        return reading ? Result<LoadedFile>({std::move(*reading), {}}) : failure(reading);
    };
    const auto receive = [&page, text](Result<LoadedFile> loaded) {
        if (checkMayChange(page))
            pasteLoaded(page, text, std::move(loaded));
    };
    if (checkMayChange(page))
        loadAsking(page, Commands::tr("Pasting…"), load, receive);
}

} // namespace gridwright
