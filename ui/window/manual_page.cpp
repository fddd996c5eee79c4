#include "ui/window/manual_page.h"

#include "ui/editor/style/widget_role.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace gridwright {

namespace {

constexpr int pageMargin = 18;

/// The name by which a link finds a heading, as it is on the web.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression sign(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(sign).replace(' ', '-');
}

} // namespace

ManualPage::ManualPage()
{
    setRole(*this, WidgetRole::Card);
    document()->setDocumentMargin(pageMargin);
}

void ManualPage::doSetSource(const QUrl& url, QTextDocument::ResourceType /*type*/)
{
    QTextBrowser::doSetSource(url, QTextDocument::MarkdownResource);
    formatBlocks();
    formatTables();
    fitPictures();
    scrollToAnchor(url.fragment());
}

void ManualPage::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void ManualPage::formatBlocks()
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const bool isCode = format.hasProperty(QTextFormat::BlockCodeLanguage);
        if (isCode) {
            format.setBackground(palette().alternateBase());
            format.setNonBreakableLines(false);
        } else if (!cursor.currentTable()) {
            format.setTopMargin(format.headingLevel() == 2 ? 20 : 8);
            format.setBottomMargin(8);
        }
        cursor.setBlockFormat(format);
        if (format.headingLevel() > 0) {
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
    }
}

void ManualPage::formatTables()
{
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().mid());
            format.setCellPadding(5);
            table->setFormat(format);
        }
    }
}

void ManualPage::fitPictures()
{
    const QString placeholder = QChar(QChar::ObjectReplacementCharacter);
    for (QTextCursor found = document()->find(placeholder); !found.isNull();
         found = document()->find(placeholder, found)) {
        QTextImageFormat format = found.charFormat().toImageFormat();
        // Both languages name their pictures alike, so each is kept under its whole address.
        const QUrl address = source().resolved(format.name());
        const QImage whole(':' + address.path());
        if (whole.isNull())
            continue;
        // Qt would scale it without smoothing, which makes the text in a screenshot unreadable.
        const int width = std::clamp(viewport()->width() - 2 * pageMargin - 4, 1, whole.width());
        document()->addResource(
            QTextDocument::ImageResource, address,
            whole.scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation));
        format.setName(address.toString());
        format.setWidth(width);
        found.setCharFormat(format);
    }
}

} // namespace gridwright
