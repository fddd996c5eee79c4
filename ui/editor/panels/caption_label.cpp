#include "ui/editor/panels/caption_label.h"

#include "core/support/messages.h"
#include "ui/editor/model/document.h"

#include <QEvent>
#include <QLabel>

namespace gridwright {

namespace {

QString escapedStart(const std::string& text, qsizetype most)
{
    const QString whole = toQString(text.substr(0, 4 * static_cast<std::size_t>(most + 1))).trimmed();
    return (whole.size() <= most ? whole : whole.left(most) + "…").toHtmlEscaped().replace('\n', "<br>");
}

} // namespace

CaptionLabel::CaptionLabel(const Document& document, QWidget* parent)
    : QScrollArea(parent), m_text(new QLabel)
{
    m_text->setObjectName("caption");
    m_text->setBackgroundRole(QPalette::Base);
    m_text->setTextFormat(Qt::RichText);
    m_text->setAlignment(Qt::AlignCenter);
    m_text->setWordWrap(true);
    m_text->setMinimumWidth(1);
    setWidget(m_text);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Title and notes"));
    parent->installEventFilter(this);

    const auto follow = [this, &document] {
        const Caption& caption = document.entry().caption;
        const QString notes = escapedStart(caption.notes, 8000);
        const QString lineBreak = caption.title.empty() || notes.isEmpty() ? "" : "<br>";
        // Notes of several lines are usually a list, and long ones a statement, so both are aligned to the
        // left.
        const bool isLeftAligned = notes.contains("<br>") || notes.size() > 300;
        const QString text =
            "<big><b>" + escapedStart(caption.title, 100) + "</b></big>"
            + (isLeftAligned ? "<table align='center'><tr><td align='left'>" + notes + "</td></tr></table>"
                             : lineBreak + notes);
        setHidden(caption == Caption{});
        if (text != m_text->text()) {
            m_text->setText(text);
            fitToText();
        }
    };
    connect(&document, &Document::boardChanged, this, follow);
    follow();
}

bool CaptionLabel::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == parent() && (event->type() == QEvent::Resize || event->type() == QEvent::FontChange))
        fitToText();
    return QScrollArea::eventFilter(watched, event);
}

/// A long line is hard to follow from the back of a room, so the text keeps to a column in the middle.
void CaptionLabel::fitToText()
{
    constexpr int charactersInALine = 84;
    const QSize page = parentWidget()->size();
    const int side = std::max((page.width() - charactersInALine * fontMetrics().averageCharWidth()) / 2, 16);
    m_text->setContentsMargins(side, 10, side, 0);
    const int wanted = m_text->heightForWidth(page.width());
    const bool scrolls = wanted > page.height() / 3;
    setFixedHeight(scrolls ? page.height() / 3 : wanted);
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFocusPolicy(scrolls ? Qt::TabFocus : Qt::NoFocus);
}

} // namespace gridwright
