#include "ui/actions/opening.h"

#include "ui/actions/questions.h"
#include "ui/actions/recent_files.h"
#include "ui/editor/board_editor.h"
#include "ui/editor/grid_view.h"
#include "ui/editor/job.h"
#include "ui/files/files.h"
#include "ui/files/formats.h"
#include "ui/model/preferences.h"
#include "ui/panels/text_panel.h"
#include "ui/support/messages.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace gridwright {
namespace {

struct Opening {
    Q_DECLARE_TR_FUNCTIONS(Opening)
};

using Load = std::function<Result<LoadedFile>(const ReadOptions&)>;

/// Loads in the background, and asks if the digits could be a maze or sudokus.
Result<LoadedFile> loadAsking(DocumentPage& page, const QString& label, const Load& load)
{
    const auto loadPreferring = [&](std::optional<Kind> kind) {
        return resultOfJob(&page, label, [&](const Progress& progress) {
            return load({.preferredKind = kind, .progress = progress});
        });
    };
    Result<LoadedFile> loaded = loadPreferring({});
    if (loaded || loaded.error().topic != Diagnostic::Topic::MazeOrSudoku)
        return loaded;

    Result<LoadedFile> asMaze = loadPreferring(Kind::Maze);
    Result<LoadedFile> asSudoku = loadPreferring(Kind::Sudoku);
    if (!asMaze || !asSudoku)
        return asSudoku ? std::move(asSudoku) : std::move(asMaze);
    // The first board on which the readings differ is the doubtful one.
    const auto [maze, sudoku] = std::ranges::mismatch(asMaze->reading.entries, asSudoku->reading.entries);
    if (maze == asMaze->reading.entries.end() || sudoku == asSudoku->reading.entries.end())
        return asMaze;
    const std::optional<Kind> kind = askKind(&page, page.preferences().theme(), maze->board, sudoku->board);
    if (!kind)
        return cancelled();
    return kind == Kind::Maze ? std::move(asMaze) : std::move(asSudoku);
}

QString summaryOf(const Reading& reading)
{
    const auto count = static_cast<int>(reading.entries.size());
    const QString boards = count == 1 ? toQString(describe(reading.entries.front().board))
                                      : Opening::tr("%Ln board(s)", nullptr, count);
    return Opening::tr("Read as %1: %2.").arg(toQString(reading.format->title), boards);
}

void tellOf(DocumentPage& page, const QString& summary, std::vector<Diagnostic> warnings)
{
    // The answer panel speaks of the shown board's stray lines, for as long as they are there.
    if (page.document().count() == 1)
        std::erase_if(warnings, [](const Diagnostic& warning) {
            return warning.topic == Diagnostic::Topic::StrayLines;
        });
    constexpr std::size_t mostShown = 3;
    QStringList lines{summary};
    for (const Diagnostic& warning : std::span(warnings).first(std::min(warnings.size(), mostShown)))
        lines << toSentence(warning);
    if (warnings.size() > mostShown)
        lines << Opening::tr("There are more warnings; 'gridwright convert' lists them.");

    if (warnings.empty())
        page.banner().dismiss();
    else
        page.banner().say(Notice::Tone::Trouble, lines.join('\n'));
    Q_EMIT page.announced(summary);
}

void offerCentreGoal(DocumentPage& page)
{
    const Document& document = page.document();
    const Maze* maze = std::get_if<Maze>(&document.board());
    if (!document.file().format->isForContests || document.count() > 1 || !maze->marks().goals.empty()
        || !page.banner().isHidden())
        return;
    const EditCommand& command = toolsetOf(Kind::Maze).command("centreGoal");
    page.banner().say(Notice::Tone::Information,
                      Opening::tr("This file marks no goal, so routes lead to the top-right cell."),
                      {{QString(command.text).remove('&'), [&page, &command] {
                            if (page.editor().usesToolsetOf(Kind::Maze))
                                page.view().run(command);
                        }}});
}

std::string draftOf(QString text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

void showFault(DocumentPage& page, const QString& what, const Diagnostic& error)
{
    page.reportDraft(Opening::tr("%1 %2 Mend it in the text panel.").arg(what, toSentence(error)));
}

void openToMend(Workspace& workspace, const QFileInfo& file, const Diagnostic& error)
{
    constexpr qint64 mostBytes = 4'000'000;
    const QString path = file.absoluteFilePath();
    const QString text = file.isFile() && file.size() <= mostBytes
                             ? toQString(readFileText(path).value_or(DecodedText{}).utf8)
                             : QString();
    if (!TextPanel::canMend(text, error)) {
        workspace.page().report(Opening::tr("%1 was not opened.").arg(file.fileName()), error);
        return;
    }
    const Entry replacement{Maze({1, 1}), {}, draftOf(text)};
    DocumentPage& page = workspace.add(std::make_unique<Document>(
        QList{replacement}, file.fileName(), DocumentFile{.path = path, .stamp = stampOf(path)}));
    showFault(page, Opening::tr("%1 cannot be read as it is.").arg(file.fileName()), error);
}

} // namespace

void chooseAndOpenFiles(Workspace& workspace)
{
    // No filter: formats are told by their content, and people's extensions are their own.
    for (const QString& path : QFileDialog::getOpenFileNames(&workspace, Opening::tr("Open"), recentFolder()))
        openFile(workspace, path);
}

void openFile(Workspace& workspace, const QString& path)
{
    const QFileInfo file(path);
    for (DocumentPage* page : workspace.pages()) {
        if (isSameFile(path, page->document().file().path)) {
            workspace.setCurrentWidget(page);
            return;
        }
    }

    Result<LoadedFile> loaded =
        loadAsking(workspace.page(), Opening::tr("Opening %1…").arg(file.fileName()),
                   [&path](const ReadOptions& options) { return loadFile(path, options); });
    if (!loaded) {
        openToMend(workspace, file, loaded.error());
        return;
    }
    rememberFile(loaded->origin.path);
    const QString summary = summaryOf(loaded->reading);
    DocumentPage& page = workspace.add(std::make_unique<Document>(listOf(std::move(loaded->reading.entries)),
                                                                  file.fileName(), loaded->origin));
    tellOf(page, summary, loaded->reading.warnings);
    offerCentreGoal(page);
}

void reload(DocumentPage& page)
{
    Document& document = page.document();
    const QString path = document.file().path;
    const Kind kind = kindOf(document.board());
    Result<LoadedFile> loaded =
        resultOfJob(&page, Opening::tr("Opening %1…").arg(document.name()), [&](const Progress& progress) {
            return loadFile(path, {.preferredKind = kind, .progress = progress});
        });
    if (!loaded) {
        page.report(Opening::tr("%1 has changed on the disk, but was not reloaded.").arg(document.name()),
                    loaded.error());
        return;
    }
    const QString summary = Opening::tr("Reloaded from the disk.") + ' ' + summaryOf(loaded->reading);
    const int current = document.currentIndex();
    if (!document.splice(Opening::tr("Reload"), 0, document.count(),
                         listOf(std::move(loaded->reading.entries))))
        return;
    document.setCurrentIndex(current);
    document.markSaved(loaded->origin);
    tellOf(page, summary, loaded->reading.warnings);
}

void pasteText(DocumentPage& page, const QString& text)
{
    Result<LoadedFile> loaded =
        loadAsking(page, Opening::tr("Pasting…"), [&text](const ReadOptions& options) -> Result<LoadedFile> {
            Result<Reading> reading = readText(text.toStdString(), options);
            if (!reading)
                return failure(reading);
            return LoadedFile{std::move(*reading), {}};
        });
    Document& document = page.document();
    if (!loaded && TextPanel::canMend(text, loaded.error())) {
        document.setEntry(Opening::tr("Paste"), {document.board(), document.entry().caption, draftOf(text)});
        showFault(page, Opening::tr("The pasted text cannot be read as it is."), loaded.error());
        return;
    }
    if (!loaded) {
        page.report(Opening::tr("Nothing was pasted."), loaded.error());
        return;
    }
    const QString summary = summaryOf(loaded->reading);
    if (Caption& caption = loaded->reading.entries.front().caption; caption == Caption{})
        caption = document.entry().caption;
    if (document.splice(Opening::tr("Paste"), document.currentIndex(), 1,
                        listOf(std::move(loaded->reading.entries))))
        tellOf(page, summary, loaded->reading.warnings);
}

} // namespace gridwright
