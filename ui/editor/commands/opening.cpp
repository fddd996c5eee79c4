#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/maze/formats/alphabets.h"
#include "core/support/messages.h"
#include "ui/editor/board/grid_view.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/model/recent_files.h"
#include "ui/editor/panels/text_panel.h"

#include <QFileDialog>

namespace gridwright {
namespace {

/// The ways in which one text was read. There are two if it is in doubt what the text means.
using Readings = std::vector<Result<LoadedFile>>;

Result<LoadedFile> chooseReading(TabPage& page, Readings readings)
{
    Result<LoadedFile>& first = readings.front();
    Result<LoadedFile>& second = readings.back();
    if (!first || !second)
        return second ? std::move(second) : std::move(first);

    // The first board on which the readings differ is the doubtful one.
    const auto [one, other] = std::ranges::mismatch(first->reading.entries, second->reading.entries);
    if (one == first->reading.entries.end() || other == second->reading.entries.end())
        return std::move(first);
    const std::optional<int> chosen =
        askReading(&page, page.tab().preferences().theme(), {&one->board, &other->board});
    if (!chosen)
        return cancelled();
    Result<LoadedFile>& taken = *chosen == 0 ? first : second;
    std::erase_if(taken->reading.warnings,
                  [](const Diagnostic& warning) { return warning.topic == Diagnostic::Topic::OtherReading; });
    taken->reading.alternative.reset();
    return std::move(taken);
}

/// Loads in the background, and shows both readings if the text is in doubt or the user has asked for both.
void loadAsking(TabPage& page, const QString& label, const Load& load,
                const std::function<void(Result<LoadedFile>)>& receive, bool showsBoth = false)
{
    const auto work = [load, showsBoth](const Progress& progress) {
        Readings readings;
        readings.push_back(load({.progress = progress}));
        if (!readings.front() && readings.front().error().topic == Diagnostic::Topic::MazeOrSudoku) {
            readings.front() = load({.preferredKind = Kind::Maze, .progress = progress});
            readings.push_back(load({.preferredKind = Kind::Sudoku, .progress = progress}));
        } else if (const auto other = readings.front() ? readings.front()->reading.alternative : std::nullopt;
                   other && (other->isInDoubt || showsBoth)) {
            readings.push_back(load({.cells = other->cells, .progress = progress}));
        }
        return readings;
    };
    page.run(label, work, [&page, receive](Readings readings) {
        receive(readings.size() == 1 ? std::move(readings.front())
                                     : chooseReading(page, std::move(readings)));
    });
}

bool checkMayChange(const TabPage& page)
{
    if (!page.tab().permissions().changesDocument)
        page.announce(Commands::tr("The board cannot be replaced now. Press Esc to go back to editing."));
    return page.tab().permissions().changesDocument;
}

void reportReading(TabPage& page, const Load& load, const Reading& reading, const QString& summary);

QString summaryOf(const Reading& reading)
{
    const auto count = static_cast<int>(reading.entries.size());
    const QString boards = count == 1 ? toQString(describe(reading.entries.front().board))
                                      : Commands::tr("%Ln board(s)", nullptr, count);
    return Commands::tr("Read as %1: %2.").arg(toQString(reading.format->title), boards);
}

/// A file replaces all boards and a pasted text replaces the current one, each as one undo step.
void replaceBoards(TabPage& page, const Load& load, LoadedFile loaded, const QString& lead = {})
{
    Document& document = page.document();
    const bool isFile = !loaded.origin.path.isEmpty();
    const QString summary = lead + summaryOf(loaded.reading);
    const int current = document.currentIndex();
    // A title and a kept view go with their board, but a robot's programs wait for the next field.
    if (StoredTask& task = loaded.reading.entries.front().robot; task.isEmpty() && !isFile)
        task = document.entry().robot;
    if (!checkMayChange(page))
        return;
    QList<Entry> entries = listOf(std::move(loaded.reading.entries));
    if (isFile) {
        document.replaceAll(Commands::tr("Reload"), std::move(entries));
        document.setCurrentIndex(current);
        document.markSaved(loaded.origin);
    } else {
        entries.front().page = document.entry().page;
        if (!document.splice(Commands::tr("Paste"), current, 1, std::move(entries)))
            return;
    }
    reportReading(page, load, loaded.reading, summary);
}

void readAnotherWay(TabPage& page, const Load& load)
{
    if (std::optional<LoadedFile> chosen = askHowToRead(&page, page.tab().preferences().theme(), load))
        replaceBoards(page, load, std::move(*chosen));
}

void reportReading(TabPage& page, const Load& load, const Reading& reading, const QString& summary)
{
    // The shown board's stray lines are left out here, because the answer panel reports them.
    constexpr qsizetype mostShown = 3;
    QStringList lines;
    for (const Diagnostic& warning : reading.warnings) {
        if (warning.topic != Diagnostic::Topic::StrayLines || page.document().count() > 1)
            lines << toSentence(warning);
    }
    if (lines.size() > mostShown)
        lines = lines.first(mostShown)
                << Commands::tr("There are more warnings; 'gridwright convert' lists them.");
    QList<Notice::Choice> choices;
    if (reading.tileChoices.layers.size() > 1 || reading.tileChoices.tiles.size() > 2) {
        choices << page.choice(Commands::tr("Layer and Tiles…"),
                               [&page, load] { readAnotherWay(page, load); });
    } else if (reading.alternative && page.document().count() == 1) {
        const auto take = [&page, load, reading, summary](Result<LoadedFile> loaded) {
            loaded ? replaceBoards(page, load, std::move(*loaded))
                   : reportReading(page, load, reading, summary);
        };
        choices << page.choice(Commands::tr("Other Reading…"), [&page, load, take] {
            loadAsking(page, Commands::tr("Reading…"), load, take, true);
        });
    }
    if (lines.isEmpty() && choices.isEmpty())
        page.banner().dismiss();
    else
        page.banner().say(lines.isEmpty() ? Notice::Tone::Information : Notice::Tone::Trouble,
                          (QStringList{summary} + lines).join('\n'), choices);
    page.announce(summary);
}

void openInNewTab(TabView& tabs, const Load& load, LoadedFile loaded)
{
    const QString summary = summaryOf(loaded.reading);
    Workspace& workspace = tabs.workspace();
    const QString name =
        loaded.origin.path.isEmpty() ? workspace.newName() : QFileInfo(loaded.origin.path).fileName();
    const TabModel& tab = workspace.add(
        std::make_unique<Document>(listOf(std::move(loaded.reading.entries)), name, loaded.origin));
    // Pasted boards are in no file yet.
    if (loaded.origin.path.isEmpty())
        tab.document().markUnsaved();
    reportReading(tabs.pageOf(tab), load, loaded.reading, summary);
}

void openLoaded(TabView& tabs, LoadedFile loaded)
{
    const QString path = loaded.origin.path;
    rememberFile(path);
    openInNewTab(tabs, std::bind_front(loadForWindow, path), std::move(loaded));
}

/// Opens a file as the user says. If a tab has that file already, its boards are replaced.
void openAs(TabView& tabs, const QString& path)
{
    const Load load = std::bind_front(loadForWindow, path);
    std::optional<LoadedFile> loaded = askHowToRead(&tabs, tabs.workspace().preferences().theme(), load);
    if (!loaded)
        return;
    loaded->reading.alternative.reset();
    for (TabPage* page : tabs.pages()) {
        if (isSameFile(path, page->document().file().path)) {
            tabs.workspace().setCurrent(page->tab());
            tabs.workspace().setAtStart(false);
            replaceBoards(*page, load, std::move(*loaded));
            return;
        }
    }
    openLoaded(tabs, std::move(*loaded));
}

std::string draftOf(QString text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

void showFault(TabPage& page, const QString& what, const Diagnostic& error,
               const std::function<void()>& readAs)
{
    const QString taken = error.takenFor
                              ? ' ' + Commands::tr("It was taken for: %1.").arg(toQString(*error.takenFor))
                              : QString();
    page.reportDraft(Commands::tr("%1 %2 Mend it in the text panel.").arg(what + taken, toSentence(error)),
                     {page.choice(Commands::tr("Open As…"), readAs)});
}

/// An empty board of the kind that a refused file was meant to hold.
Board emptyBoardFor(const QFileInfo& file, const Diagnostic& error)
{
    const auto taken = std::ranges::find(allFormats(), error.takenFor, &Format::title);
    const Format* format =
        taken != allFormats().end() && (*taken)->kind ? *taken : formatForPath(file.filePath(), {});
    if (format && format->kind == Kind::Rook)
        return RookBoard();
    return format && format->kind == Kind::Sudoku ? Board(Sudoku()) : Maze({1, 1});
}

void openToMend(TabView& tabs, const QFileInfo& file, const Diagnostic& error)
{
    constexpr qint64 mostBytes = 4'000'000;
    const QString path = file.absoluteFilePath();
    const auto readAs = [&tabs, path] { openAs(tabs, path); };
    const QString text = file.isFile() && file.size() <= mostBytes
                             ? toQString(readFileText(path).value_or(DecodedText{}).utf8)
                             : QString();
    if (!TextPanel::canMend(text, error)) {
        tabs.page().report(Commands::tr("%1 was not opened.").arg(file.fileName()), error,
                           error.takenFor ? QList{tabs.page().choice(Commands::tr("Open As…"), readAs)}
                                          : QList<Notice::Choice>());
        return;
    }
    const Entry replacement{emptyBoardFor(file, error), {}, draftOf(text)};
    TabModel& tab = tabs.workspace().add(std::make_unique<Document>(
        QList{replacement}, file.fileName(), DocumentFile{.path = path, .stamp = stampOf(path)}));
    showFault(tabs.pageOf(tab), Commands::tr("%1 cannot be read as it is.").arg(file.fileName()), error,
              readAs);
}

/// A text in a known alphabet that has a slip is to be mended, and needs no roles for its characters.
bool needsRoles(const Diagnostic& error)
{
    return !error.symbols.empty() && !isSolidSymbol(error.symbols.front());
}

/// Another kind of board must not take the place of somebody's work.
bool needsOwnTab(const Reading& pasted, const Document& document)
{
    const auto isOtherKind = [kind = kindOf(document.board())](const Entry& entry) {
        return kindOf(entry.board) != kind;
    };
    const bool isSpare =
        document.isUntouched() && document.count() == 1 && document.entry().caption == Caption{};
    return !isSpare && !document.design() && std::ranges::any_of(pasted.entries, isOtherKind);
}

void pasteLoaded(TabView& tabs, TabPage& page, const QString& text, const Load& load,
                 Result<LoadedFile> loaded)
{
    Document& document = page.document();
    if (loaded && needsOwnTab(loaded->reading, document)) {
        openInNewTab(tabs, load, std::move(*loaded));
    } else if (loaded) {
        // The text had the keyboard only so that it could be mended.
        if (document.entry().draft)
            page.view().setFocus();
        replaceBoards(page, load, std::move(*loaded));
    } else if (!TextPanel::canMend(text, loaded.error())) {
        page.report(Commands::tr("Nothing was pasted."), loaded.error());
    } else if (checkMayChange(page)) {
        document.setDraft(Commands::tr("Paste"), draftOf(text));
        showFault(page, Commands::tr("The pasted text cannot be read as it is."), loaded.error(),
                  [&page, load] { readAnotherWay(page, load); });
    }
}

} // namespace

void chooseAndOpenFiles(TabView& tabs)
{
    // There is no filter, because formats are told by their content and people choose their own extensions.
    openFiles(tabs, QFileDialog::getOpenFileNames(&tabs, Commands::tr("Open"), recentFolder()));
}

void chooseAndOpenAs(TabView& tabs)
{
    if (const QString path = QFileDialog::getOpenFileName(&tabs, Commands::tr("Open"), recentFolder());
        !path.isEmpty())
        openAs(tabs, path);
}

void openFiles(TabView& tabs, QStringList paths)
{
    if (paths.isEmpty())
        return;
    const QString path = paths.takeFirst();
    if (std::ranges::any_of(tabs.openers, [&path](const auto& open) { return open(path); }))
        return;
    Workspace& workspace = tabs.workspace();
    for (int index = 0; index < workspace.count(); ++index) {
        if (isSameFile(path, workspace.at(index).document().file().path)) {
            workspace.setCurrent(workspace.at(index));
            workspace.setAtStart(false);
            workspace.commands().post(&tabs, [&tabs, paths] { openFiles(tabs, paths); });
            return;
        }
    }
    const auto receive = [&tabs, file = QFileInfo(path), paths](Result<LoadedFile> loaded) {
        if (!loaded && loaded.error().topic == Diagnostic::Topic::DoubtfulPicture) {
            openDoubtfulPicture(tabs, file.filePath(), [&tabs, paths] { openFiles(tabs, paths); });
            return;
        }
        if (loaded ? loaded->reading.tileChoices.isGuessed : needsRoles(loaded.error()))
            openAs(tabs, file.filePath());
        else if (loaded)
            openLoaded(tabs, std::move(*loaded));
        else
            openToMend(tabs, file, loaded.error());
        openFiles(tabs, paths);
    };
    loadAsking(tabs.page(), Commands::tr("Opening %1…").arg(QFileInfo(path).fileName()),
               std::bind_front(loadForWindow, path), receive);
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
    const Load load = std::bind_front(loadForWindow, document.file().path);
    const auto work = [load, kind = page.tab().kind(),
                       cells = document.file().layout.cells](const Progress& progress) {
        return load({.preferredKind = kind, .cells = cells, .progress = progress});
    };
    const auto receive = [&page, &document, load, before = document.entries()](Result<LoadedFile> loaded) {
        // Unless the reload succeeds, the editor holds the only copy of what the file was.
        document.markUnsaved();
        if (!loaded)
            page.report(
                Commands::tr("%1 has changed on the disk, but was not reloaded.").arg(document.name()),
                loaded.error());
        else if (document.entries() != before || !checkMayChange(page))
            offerReload(page);
        else
            replaceBoards(page, load, std::move(*loaded), Commands::tr("Reloaded from the disk.") + ' ');
    };
    page.run(Commands::tr("Opening %1…").arg(document.name()), work, receive);
}

void pasteText(TabView& tabs, const QString& text)
{
    TabPage& page = tabs.page();
    const Load load = [text](const ReadOptions& options) -> Result<LoadedFile> {
        Result<Reading> reading = readText(text.toStdString(), options);
        return reading ? Result<LoadedFile>({std::move(*reading), {}}) : failure(reading);
    };
    if (checkMayChange(page))
        loadAsking(page, Commands::tr("Pasting…"), load,
                   std::bind_front(pasteLoaded, std::ref(tabs), std::ref(page), text, load));
}

} // namespace gridwright
