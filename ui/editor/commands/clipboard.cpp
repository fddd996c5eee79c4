#include "core/files/formats.h"
#include "core/files/native_format.h"
#include "core/formats/writing.h"
#include "core/support/messages.h"
#include "ui/editor/board/grid_view.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/model/ready_boards.h"
#include "ui/editor/panels/text_panel.h"
#include "ui/editor/tools/maze_toolset.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace gridwright {
namespace {

constexpr std::size_t mostCopiedBytes = std::size_t{64} << 20;
// Each of these is a `.gridwright` text: one has a whole board, and the other a selected part of a maze.
constexpr const char* boardType = "application/x-gridwright-board";
constexpr const char* pieceType = "application/x-gridwright-maze-piece";

/// Stops a job's output at what a clipboard can sensibly take.
Result<QString> textToCopy(const std::function<void(Output&)>& write)
{
    std::string text;
    Output out([&text](std::string_view piece) { return text.append(piece).size() <= mostCopiedBytes; });
    write(out);
    if (!out.flush())
        return failure(toMessage(Commands::tr(
            "the text is over 64 MiB; Save As can write it to a file, and the answer too, as an edge list")));
    return toQString(text);
}

/// `whole` goes beside the text, for Gridwright alone.
void copy(TabPage& page, const Result<QString>& text, const QString& done, const QByteArray& whole = {},
          const char* type = boardType)
{
    if (!text) {
        page.report(Commands::tr("Nothing was copied."), text.error());
        return;
    }
    auto* data = new QMimeData;
    data->setText(*text);
    if (!whole.isEmpty())
        data->setData(type, whole);
    QGuiApplication::clipboard()->setMimeData(data);
    page.announce(done);
}

QStringList localFiles(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

void pastePiece(TabPage& page, const QByteArray& bytes)
{
    const auto read = [bytes](const Progress& /*progress*/) {
        return readText(bytes.toStdString(), {.format = &nativeFormat()});
    };
    page.run(Commands::tr("Pasting…"), read, [&page](Result<Reading> reading) {
        Maze* piece = reading ? std::get_if<Maze>(&reading->entries.front().board) : nullptr;
        if (!piece || page.tab().kind() != Kind::Maze || !hasSquares(page.document().board())
            || !page.tab().permissions().usesTools) {
            page.announce(Commands::tr("Nothing was pasted."));
            return;
        }
        BoardEditor& editor = page.tab().editor();
        page.view().setFocus();
        editor.act(Commands::tr("Paste"),
                   [&] { floatPiece(editor, std::move(*piece), page.view().cellInFocus()); });
    });
}

struct CopiedBoard {
    Result<QString> text;
    std::vector<Message> losses{};
    QByteArray whole{};
};

CopiedBoard copiedAs(const Entry& entry, const Format& format, const Layout& layout, const Progress& progress)
{
    // A title would be reported as lost on every copy, though nobody expects it in a board's text.
    const Entry shown{entry.board, format.isLossless ? entry.caption : Caption{}};
    // A format that is never read back has no limit of its own, and may run to gigabytes.
    if (!format.read)
        return {textToCopy([&](Output& out) { std::ignore = format.write({&shown, 1}, {}, out); })};
    const Result<Writing> writing = writeBoards({&shown, 1}, format, layout, progress);
    if (!writing)
        return {failure(writing)};
    return {textToCopy([&](Output& out) { out << writing->text; }), writing->losses,
            QByteArray::fromStdString(collect([&](Output& out) { writeNative({&entry, 1}, nullptr, out); }))};
}

void copyText(TabPage& page, const Board& board, const Format& format, const Layout& layout)
{
    const auto write =
        std::bind_front(copiedAs, Entry{board, page.document().entry().caption}, std::cref(format), layout);
    page.run(
        Commands::tr("Copying…"), write, [&page, title = toQString(format.title)](const CopiedBoard& copied) {
            QString done = Commands::tr("Copied as %1.").arg(title);
            if (!copied.losses.empty())
                done += ' ' + Commands::tr("Other programs get it without %1.").arg(toPhrase(copied.losses));
            copy(page, copied.text, done, copied.whole);
        });
}

} // namespace

void copySelection(TabPage& page)
{
    const auto write = [piece = Board(selectedPiece(page.tab().editor()))](const Progress& /*progress*/) {
        return std::pair(QByteArray::fromStdString(boardText(piece, nativeFormat(), {})),
                         toQString(boardText(piece, stringsFormat(), {})));
    };
    page.run(Commands::tr("Copying…"), write,
             [&page](const std::pair<QByteArray, QString>& nativeAndStrings) {
                 copy(page, nativeAndStrings.second, Commands::tr("Copied the selection."),
                      nativeAndStrings.first, pieceType);
             });
}

void cutSelection(TabPage& page)
{
    BoardEditor& editor = page.tab().editor();
    editor.act(Commands::tr("Cut"), [&] {
        // Cancelling a gesture may have taken the selection back.
        if (!editor.state().selection)
            return;
        copySelection(page);
        clearSelection(editor);
    });
}

void copyPanelText(TabPage& page)
{
    copyText(page, page.document().board(),
             page.tab().preferences().values().textFormatFor(page.document().board()),
             TextPanel::textLayout());
}

void copyShownBoard(TabPage& page, const Format& format)
{
    copyText(page, page.tab().activity().shownBoard(), format, standardLayout(format, {}, listSeparator()));
}

void copyAnswer(TabPage& page)
{
    if (const GraphForm form = page.tab().preferences().values().graphForm;
        page.tab().kind() == Kind::Maze && form >= GraphForm::AdjacencyList) {
        copyShownBoard(
            page, *formatNamed(form == GraphForm::AdjacencyList ? "adjacency-list" : "adjacency-matrix"));
        return;
    }
    const auto write = [board = page.document().board(),
                        style = page.tab().preferences().values().answerStyle()](
                           const Progress& /*progress*/) -> Result<QString> {
        if (const Status answerable = checkAnswerable(board); !answerable)
            return failure(answerable);
        return textToCopy([&](Output& out) { writeAnswer(board, style, out); });
    };
    page.run(Commands::tr("Copying…"), write,
             [&page](const Result<QString>& text) { copy(page, text, Commands::tr("Copied the answer.")); });
}

bool canPaste(const QMimeData& data)
{
    return data.hasText() || !localFiles(data).isEmpty();
}

std::function<void()> pasteCommand(TabView& tabs, const QMimeData& data)
{
    const QByteArray piece = data.data(pieceType);
    const QString whole = QString::fromUtf8(piece + data.data(boardType));
    return [&tabs, paths = localFiles(data), text = whole.isEmpty() ? data.text() : whole, piece] {
        Workspace& workspace = tabs.workspace();
        const TabModel& tab = workspace.current();
        if (!paths.isEmpty()) {
            openFiles(tabs, paths);
        } else if (text.trimmed().isEmpty()) {
            tabs.page().announce(Commands::tr("There is no text to paste."));
        } else if (workspace.isAtStart()) {
            // The board behind the start page is out of sight, and so must not be replaced.
            workspace.addBoard(newBoard(Kind::Maze));
            pasteText(tabs, text);
        } else if (!piece.isEmpty() && tab.kind() == Kind::Maze && tab.permissions().usesTools) {
            pastePiece(tabs.page(), piece);
        } else {
            pasteText(tabs, text);
        }
    };
}

} // namespace gridwright
