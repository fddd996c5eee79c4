#include "ui/panels/caption_label.h"

#include "ui/document/document.h"
#include "ui/document/messages.h"

namespace gridwright {
namespace {

QString escapedStart(const std::string& text, qsizetype most)
{
    const QString start = toQString(text.substr(0, 2000)).simplified();
    return (start.size() > most ? start.left(most) + "…" : start).toHtmlEscaped();
}

} // namespace

CaptionLabel::CaptionLabel(const Document& document, QWidget* parent) : QLabel(parent)
{
    setObjectName("caption");
    setTextFormat(Qt::RichText);
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    setMinimumWidth(1);
    const auto follow = [this, &document] {
        const Caption& caption = document.entry().caption;
        const QString lineBreak = caption.title.empty() || caption.notes.empty() ? "" : "<br>";
        setText("<big><b>" + escapedStart(caption.title, 100) + "</b></big>" + lineBreak
                + escapedStart(caption.notes, 400));
        setHidden(caption == Caption{});
    };
    connect(&document, &Document::boardChanged, this, follow);
    follow();
}

} // namespace gridwright
