#include "core/files/formats.h"
#include "core/files/native_format.h"
#include "core/formats/writing.h"
#include "core/grid/annotations.h"
#include "ui/editor/board/grid_view.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/panels/text_panel.h"
#include "ui/editor/tools/maze_toolset.h"
#include "ui/homework/review.h"
#include "ui/paint/pictures.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace gridwright {
namespace {

constexpr std::size_t mostCopiedBytes = std::size_t{64} << 20;
/// A `.gridwright` text with one maze.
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

void copy(TabPage& page, const Result<QString>& text, const QString& done)
{
    if (!text) {
        page.report(Commands::tr("Nothing was copied."), text.error());
        return;
    }
    QGuiApplication::clipboard()->setText(*text);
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
        if (!piece || page.tab().kind() != Kind::Maze || !page.tab().permissions().usesTools) {
            page.announce(Commands::tr("Nothing was pasted."));
            return;
        }
        BoardEditor& editor = page.tab().editor();
        page.view().setFocus();
        editor.act(Commands::tr("Paste"),
                   [&] { floatPiece(editor, std::move(*piece), page.view().cellInFocus()); });
    });
}

void copyText(TabPage& page, const Board& board, const Format& format, const Layout& layout)
{
    // A title would be reported as lost on every copy, though nobody expects it in a board's text.
    const auto write =
        [entry = Entry{board, format.isLossless ? page.document().entry().caption : Caption{}}, &format,
         layout](const Progress& progress) -> std::pair<Result<QString>, std::vector<Message>> {
        // A format that is never read back has no limit of its own, and may run to gigabytes.
        if (!format.read)
            return {textToCopy([&](Output& out) { std::ignore = format.write({&entry, 1}, {}, out); }), {}};
        const Result<Writing> writing = writeBoards({&entry, 1}, format, layout, progress);
        if (!writing)
            return {failure(writing), {}};
        return {textToCopy([&](Output& out) { out << writing->text; }), writing->losses};
    };
    page.run(Commands::tr("Copying…"), write, [&page, title = toQString(format.title)](const auto& written) {
        const auto& [text, losses] = written;
        copy(page, text,
             losses.empty() ? Commands::tr("Copied as %1.").arg(title)
                            : Commands::tr("Copied as %1, without %2.").arg(title, toPhrase(losses)));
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
                 auto* data = new QMimeData;
                 data->setData(pieceType, nativeAndStrings.first);
                 data->setText(nativeAndStrings.second);
                 QGuiApplication::clipboard()->setMimeData(data);
                 page.announce(Commands::tr("Copied the selection."));
             });
}

void copyFindings(TabPage& page)
{
    const Review::Findings findings = page.tab().activityAs<Review>()->findings();
    const QString text = findings.headline + '\n' + findings.sentences.join('\n');
    const Scene scene = page.tab().scene();
    const Result<QImage> picture =
        renderImage({page.document().board()},
                    {.overlays = {.answer = scene.overlays.answer, .codes = true},
                     .notes = scene.notes ? std::make_shared<const Annotations>(*scene.notes) : nullptr});
    if (!picture) {
        page.report(Commands::tr("Nothing was copied."), picture.error());
        return;
    }
    auto* data = new QMimeData;
    data->setImageData(withWordsBelow(*picture, text));
    data->setText(text);
    QGuiApplication::clipboard()->setMimeData(data);
    page.announce(Commands::tr("Copied the picture and its sentences."));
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
             page.tab().preferences().values().textFormatFor(page.tab().kind()), TextPanel::textLayout());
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
    return [&tabs, paths = localFiles(data), text = data.text(), piece = data.data(pieceType)] {
        TabPage& page = tabs.page();
        if (!piece.isEmpty() && page.tab().kind() == Kind::Maze && page.tab().permissions().usesTools)
            pastePiece(page, piece);
        else if (!paths.isEmpty())
            openFiles(tabs, paths);
        else if (text.trimmed().isEmpty())
            page.announce(Commands::tr("There is no text to paste."));
        else
            pasteText(page, text);
    };
}

} // namespace gridwright
