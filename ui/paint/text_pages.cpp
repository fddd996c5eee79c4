#include "ui/paint/text_pages.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QFontDatabase>
#include <QPdfWriter>
#include <QTextTable>

namespace gridwright {
namespace {

QTextCharFormat lettersOf(double points, bool isBold = false)
{
    QTextCharFormat format;
    format.setFontPointSize(points);
    format.setFontWeight(isBold ? QFont::Bold : QFont::Normal);
    format.setForeground(Qt::black);
    return format;
}

QTextCharFormat codeLetters()
{
    QTextCharFormat format = lettersOf(9);
    format.setFontFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    return format;
}

QSizeF shownSizeOf(const QImage& picture, bool isAlone)
{
    return QSizeF(picture.size())
        .scaled(std::min(picture.width(), isAlone ? 560 : 290), isAlone ? 340 : 230, Qt::KeepAspectRatio);
}

QString asOneBlock(QString text)
{
    return text.replace('\t', "    ").replace('\n', QChar::LineSeparator).removeIf([](QChar c) {
        return c.category() == QChar::Other_Control;
    });
}

} // namespace

TextPages::TextPages(const QString& title) : m_title(title)
{
    m_end.insertText(asOneBlock(title), lettersOf(18, true));
}

void TextPages::startBlock(double spaceAbove, const QColor& background)
{
    QTextBlockFormat format;
    format.setTopMargin(spaceAbove);
    format.setBackground(background);
    m_end.insertBlock(format);
}

void TextPages::addChapter(const QString& title, bool startsPage)
{
    QTextBlockFormat format;
    format.setTopMargin(14);
    format.setPageBreakPolicy(startsPage ? QTextFormat::PageBreak_AlwaysBefore : QTextFormat::PageBreak_Auto);
    m_end.insertBlock(format);
    m_end.insertText(asOneBlock(title), lettersOf(16, true));
}

void TextPages::addHeading(const QString& text)
{
    if (text.isEmpty())
        return;
    startBlock(14);
    m_end.insertText(asOneBlock(text), lettersOf(13, true));
}

void TextPages::addParagraph(const QString& text, const QString& label)
{
    if (text.isEmpty())
        return;
    startBlock(6);
    m_end.insertText(label.isEmpty() ? label : label + ' ', lettersOf(10.5, true));
    m_end.insertText(asOneBlock(text), lettersOf(10.5));
}

void TextPages::addCode(const QString& text)
{
    if (text.isEmpty())
        return;
    startBlock(6, QColor(0xF2F2F2));
    m_end.insertText(asOneBlock(text), codeLetters());
}

void TextPages::addListing(const QString& source, int markedLine)
{
    constexpr int mostLines = 24;
    constexpr int longestLine = 200;
    const QStringList lines = source.chopped(source.endsWith('\n') ? 1 : 0).split('\n');
    const int first = std::max(markedLine - mostLines / 2, 1);
    for (int line = first; line < first + mostLines && line <= lines.size(); ++line) {
        startBlock(line == first ? 6 : 0, line == markedLine ? QColor(0xFFD9D4) : QColor(0xF2F2F2));
        m_end.insertText(asOneBlock(QString(line == markedLine ? ">%1  " : " %1  ").arg(line, 3)
                                    + lines[line - 1].left(longestLine)),
                         codeLetters());
    }
}

void TextPages::addFigure(const QString& heading, const QList<Column>& columns)
{
    if (columns.isEmpty())
        return;
    QTextTableFormat plain;
    plain.setBorder(0);
    plain.setCellPadding(5);
    // Left to itself, a table under a merged heading lets a picture run into the next column.
    QList<QTextLength> widths;
    for (const Column& column : columns)
        widths << QTextLength(
            QTextLength::FixedLength,
            column.picture.isNull() ? 170 : shownSizeOf(column.picture, columns.size() == 1).width() + 24);
    plain.setColumnWidthConstraints(widths);
    QTextTable* table = m_end.insertTable(2, static_cast<int>(columns.size()), plain);
    table->mergeCells(0, 0, 1, table->columns());
    table->cellAt(0, 0).firstCursorPosition().insertText(asOneBlock(heading),
                                                         lettersOf(heading.isEmpty() ? 1 : 13, true));

    for (int place = 0; const auto& [title, code, picture] : columns) {
        QTextCursor cell = table->cellAt(1, place++).firstCursorPosition();
        if (picture.isNull()) {
            cell.insertText(asOneBlock(title + '\n'), lettersOf(10.5, true));
            cell.insertText(asOneBlock(code.trimmed()), codeLetters());
            continue;
        }
        const QUrl name(QString("picture:%1").arg(cell.position()));
        m_document.addResource(QTextDocument::ImageResource, name, picture);
        const QSizeF size = shownSizeOf(picture, columns.size() == 1);
        QTextImageFormat image;
        image.setName(name.toString());
        image.setWidth(size.width());
        image.setHeight(size.height());
        cell.insertImage(image);
    }
    m_end.movePosition(QTextCursor::End);
}

void TextPages::keepFiguresWhole()
{
    const auto pageAt = [this](double y) { return static_cast<int>(y / m_document.pageSize().height()); };
    for (QTextFrame* figure : m_document.rootFrame()->childFrames()) {
        const QRectF place = m_document.documentLayout()->frameBoundingRect(figure);
        if (pageAt(place.top()) == pageAt(place.bottom()))
            continue;
        QTextFrameFormat format = figure->frameFormat();
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        figure->setFrameFormat(format);
    }
}

QByteArray TextPages::pdf()
{
    constexpr int dotsPerInch = 96;
    constexpr int margin = 70;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Gridwright");
    writer.setTitle(m_title);
    writer.setResolution(dotsPerInch);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});

    m_document.setUseDesignMetrics(true);
    m_document.documentLayout()->setPaintDevice(&writer);
    m_document.setDocumentMargin(margin);
    m_document.setPageSize(QSizeF(writer.width(), writer.height()));
    keepFiguresWhole();
    m_document.print(&writer);
    m_document.documentLayout()->setPaintDevice(nullptr);
    return buffer.data();
}

} // namespace gridwright
