#include "ui/actions/clipboard.h"

#include "core/formats/writing.h"
#include "ui/actions/opening.h"
#include "ui/editor/board_editor.h"
#include "ui/editor/grid_view.h"
#include "ui/editor/job.h"
#include "ui/editor/tools/maze_toolset.h"
#include "ui/files/formats.h"
#include "ui/files/native_format.h"
#include "ui/model/preferences.h"
#include "ui/support/messages.h"
#include "ui/teach/tutor.h"
#include "ui/workspace/workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QTimer>
#include <QUrl>

namespace gridwright {
namespace {

struct Clipboard {
    Q_DECLARE_TR_FUNCTIONS(Clipboard)
};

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
        return failure(toMessage(Clipboard::tr(
            "the text is over 64 MiB; Save As can write it to a file, and the answer too, as an edge list")));
    return toQString(text);
}

void copy(DocumentPage& page, const Result<QString>& text, const QString& done)
{
    if (!text) {
        page.report(Clipboard::tr("Nothing was copied."), text.error());
        return;
    }
    QGuiApplication::clipboard()->setText(*text);
    Q_EMIT page.announced(done);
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

/// False if the bytes are no piece, or the board is no maze.
bool pastePiece(DocumentPage& page, const QByteArray& bytes)
{
    if (bytes.isEmpty() || !page.editor().usesToolsetOf(Kind::Maze))
        return false;
    Result<Reading> reading =
        resultOfJob(&page, Clipboard::tr("Pasting…"), [&bytes](const Progress& /*progress*/) {
            return readText(bytes.toStdString(), {.format = &nativeFormat()});
        });
    Maze* piece = reading ? std::get_if<Maze>(&reading->entries.front().board) : nullptr;
    if (!piece)
        return false;
    page.view().setFocus();
    page.editor().act(Clipboard::tr("Paste"),
                      [&] { floatPiece(page.editor(), std::move(*piece), page.view().cellInFocus()); });
    return true;
}

} // namespace

void copySelection(DocumentPage& page)
{
    const Board piece = selectedPiece(page.editor());
    const auto [native, strings] =
        resultOfJob(&page, Clipboard::tr("Copying…"), [&piece](const Progress& /*progress*/) {
            return std::pair(QByteArray::fromStdString(boardText(piece, nativeFormat(), {})),
                             toQString(boardText(piece, stringsFormat(), {})));
        });
    auto* data = new QMimeData;
    data->setData(pieceType, native);
    data->setText(strings);
    QGuiApplication::clipboard()->setMimeData(data);
    Q_EMIT page.announced(Clipboard::tr("Copied the selection."));
}

void copyFindings(DocumentPage& page)
{
    const Review& review = *page.tutor().review();
    const Result<QImage> picture = review.picture();
    if (!picture) {
        page.report(Clipboard::tr("Nothing was copied."), picture.error());
        return;
    }
    auto* data = new QMimeData;
    data->setImageData(*picture);
    data->setText(review.findings().headline + '\n' + review.findings().sentences.join('\n'));
    QGuiApplication::clipboard()->setMimeData(data);
    Q_EMIT page.announced(Clipboard::tr("Copied the picture and its sentences."));
}

void cutSelection(DocumentPage& page)
{
    copySelection(page);
    page.editor().act(Clipboard::tr("Cut"), [&page] { clearSelection(page.editor()); });
}

void copyText(DocumentPage& page, const Format& format, const Layout& layout)
{
    // A title would be reported as lost on every copy, though nobody expects it in a board's text.
    const Entry entry{page.document().board(),
                      format.holdsEverything ? page.document().entry().caption : Caption{}};
    std::vector<Message> losses;
    const auto text =
        resultOfJob(&page, Clipboard::tr("Copying…"), [&](const Progress& progress) -> Result<QString> {
            // A format that is never read back has no limit of its own, and may run to gigabytes.
            if (!format.read)
                return textToCopy([&](Output& out) { std::ignore = format.write({&entry, 1}, {}, out); });
            const Result<Writing> writing = writeBoards({&entry, 1}, format, layout, progress);
            if (!writing)
                return failure(writing);
            losses = writing->losses;
            return textToCopy([&](Output& out) { out << writing->text; });
        });
    const QString title = toQString(format.title);
    copy(page, text,
         losses.empty() ? Clipboard::tr("Copied as %1.").arg(title)
                        : Clipboard::tr("Copied as %1, without %2.").arg(title, toPhrase(losses)));
}

void copyAnswer(DocumentPage& page)
{
    const Board board = page.document().board();
    const AnswerStyle style = page.preferences().values().answerStyle;
    const auto text =
        resultOfJob(&page, Clipboard::tr("Copying…"), [&](const Progress& /*progress*/) -> Result<QString> {
            if (const Status answerable = checkAnswerable(board); !answerable)
                return failure(answerable);
            return textToCopy([&](Output& out) { writeAnswer(board, style, out); });
        });
    copy(page, text, Clipboard::tr("Copied the answer."));
}

bool canReceive(const QMimeData& data)
{
    return data.hasText() || !localFiles(data).isEmpty();
}

void receive(Workspace& workspace, const QMimeData& data)
{
    // Later, so that a question does not hold up the program that the drop came from.
    QTimer::singleShot(
        0, &workspace,
        [&workspace, paths = localFiles(data), text = data.text(), piece = data.data(pieceType)] {
            if (pastePiece(workspace.page(), piece))
                return;
            for (const QString& path : paths)
                openFile(workspace, path);
            if (paths.isEmpty() && text.trimmed().isEmpty())
                Q_EMIT workspace.announced(Clipboard::tr("There is no text to paste."));
            else if (paths.isEmpty())
                pasteText(workspace.page(), text);
        });
}

} // namespace gridwright
