#include "ui/editor/panels/caption_label.h"

#include "core/support/messages.h"
#include "ui/editor/model/document.h"

namespace gridwright {
namespace {

QString escapedStart(const std::string& text, qsizetype most)
{
    constexpr int mostLines = 8;
    const QString whole = toQString(text.substr(0, 2000)).trimmed();
    const QString start = whole.section('\n', 0, mostLines - 1).left(most);
    return (start == whole ? start : start + "…").toHtmlEscaped().replace('\n', "<br>");
}

} // namespace

CaptionLabel::CaptionLabel(const Document& document, QWidget* parent) : QLabel(parent)
{
    setObjectName("caption");
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setTextFormat(Qt::RichText);
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    setMinimumWidth(1);
    const auto follow = [this, &document] {
        const Caption& caption = document.entry().caption;
        const QString notes = escapedStart(caption.notes, 400);
        const QString lineBreak = caption.title.empty() || notes.isEmpty() ? "" : "<br>";
        // Notes of several lines are usually a list, so they are aligned to the left.
        setText("<big><b>" + escapedStart(caption.title, 100) + "</b></big>"
                + (notes.contains("<br>")
                       ? "<table align='center'><tr><td align='left'>" + notes + "</td></tr></table>"
                       : lineBreak + notes));
        setHidden(caption == Caption{});
    };
    connect(&document, &Document::boardChanged, this, follow);
    follow();
}

/// A long line is hard to follow from the back of a room, so the text keeps to a column in the middle.
void CaptionLabel::resizeEvent(QResizeEvent* event)
{
    constexpr int charactersInALine = 72;
    const int side = std::max((width() - charactersInALine * fontMetrics().averageCharWidth()) / 2, 16);
    setContentsMargins(side, 10, side, 0);
    QLabel::resizeEvent(event);
}

} // namespace gridwright
