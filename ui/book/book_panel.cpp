#include "ui/book/book_panel.h"

#include "core/support/messages.h"
#include "core/teach/puzzles.h"
#include "ui/book/book_pages.h"
#include "ui/book/figures.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/panels/parts.h"
#include "ui/paint/board_painter.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace gridwright {

/// Shows a picture of a page as large as it fits.
class PageView : public QWidget {
public:
    void setPage(const QImage& page)
    {
        m_page = page;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (m_page.isNull())
            return;
        QImage fitted = m_page.scaled((size() - QSize(2, 2)) * devicePixelRatioF(), Qt::KeepAspectRatio,
                                      Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(devicePixelRatioF());
        QRect place({}, fitted.deviceIndependentSize().toSize());
        place.moveCenter(rect().center());
        QPainter painter(this);
        painter.fillRect(place.adjusted(-1, -1, 1, 1), palette().mid());
        painter.drawImage(place.topLeft(), fitted);
    }

private:
    QImage m_page;
};

namespace {

struct ShownPage {
    QImage image;
    int pageCount;
    Result<QString> facts;
};

ShownPage shownPageOf(const Book& book, int index, QSize size)
{
    const Pages pages = pagesOfBook(book);
    const Result<QImage> image = imageOfPage(pages, pageOfBoard(book.design, index), size);
    const Board& board = book.entries[static_cast<std::size_t>(index)].board;
    const Result<std::optional<Difficulty>> difficulty = gradeOfPuzzle(board);
    if (!difficulty || !image)
        return {image.value_or(QImage()), pages.count, difficulty ? failure(image) : failure(difficulty)};
    QString facts = capitalised(toQString(*difficulty ? describe(**difficulty) : describe(board)));
    if (const auto* maze = std::get_if<Maze>(&board))
        facts = BookPanel::tr("%1, with passages of %2 mm")
                    .arg(facts)
                    .arg(static_cast<int>(passageWidthOf(*maze, book.design)));
    return {*image, pages.count, facts};
}

} // namespace

BookPanel::BookPanel(TabModel& tab)
    : m_tab(tab),
      m_heading(makeLabel("bookHeading", WidgetRole::Heading)),
      m_page(new PageView),
      m_facts(makeLabel("pageFacts", WidgetRole::Verdict)),
      m_figures(new QComboBox),
      m_tuning(new QWidget)
{
    setObjectName("bookPanel");
    m_figures->setObjectName("figures");
    m_figures->setAccessibleName(tr("Figures"));
    for (const FigurePair& pair : allFigurePairs())
        m_figures->addItem(capitalised(pair.title), pair.start);
    m_figures->setMaxVisibleItems(m_figures->count());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 10, 10);
    layout->setSpacing(6);
    layout->addWidget(m_heading);
    layout->addWidget(m_page, 1);
    layout->addWidget(m_facts);
    layout->addWidget(m_figures);
    auto* tuning = new QHBoxLayout(m_tuning);
    tuning->setContentsMargins({});
    addCommandButton(*tuning, tr("Make Easier"), "easier");
    addCommandButton(*tuning, tr("Make Harder"), "harder");
    layout->addWidget(m_tuning);
    addCommandButton(*layout, tr("Make the Page Again"), "makeAgain");
    auto* whole = new QHBoxLayout;
    addCommandButton(*whole, tr("Design…"), "bookDesign");
    addCommandButton(*whole, tr("Save as PDF…"), "bookPdf");
    layout->addLayout(whole);

    connect(m_figures, &QComboBox::activated, this, &BookPanel::chooseFigures);
    connect(&tab.document(), &Document::boardChanged, this, &BookPanel::refresh);
    connect(&tab.document(), &Document::spliced, this, &BookPanel::forgetThumbnails);
    refresh();
}

void BookPanel::print()
{
    triggerAction(*this, "printBook");
}

void BookPanel::offerFigures()
{
    m_figures->setFocus();
    m_figures->showPopup();
}

void BookPanel::chooseFigures(int choice)
{
    Entry entry = m_tab.document().entry();
    entry.page.figures = m_figures->itemData(choice).toString().toStdString();
    m_tab.document().setEntry(tr("Change the Figures"), std::move(entry));
}

void BookPanel::refresh()
{
    const Document& document = m_tab.document();
    // A worker's copy of the boards would make each step of a stroke copy them all.
    if (!document.design() || document.isInGesture())
        return;
    m_tuning->setVisible(m_tab.kind() == Kind::Maze);
    m_figures->setVisible(m_tab.kind() != Kind::Rook && document.design()->hasFigures);
    m_figures->setCurrentIndex(
        m_figures->findData(figurePairOf(document.entry().page, document.currentIndex()).start));
    m_pageTask.start(
        [entries = document.entries(), index = document.currentIndex(),
         size = QSize(800, 800) * devicePixelRatioF()](const Progress& /*progress*/) {
            return shownPageOf({spanOf(entries), *entries.front().page.design}, index, size);
        },
        [this](const ShownPage& shown) {
            m_heading->setText(tr("A book of %Ln page(s)", nullptr, shown.pageCount));
            m_page->setPage(shown.image);
            setTrouble(*m_facts, !shown.facts);
            m_facts->setText(shown.facts ? *shown.facts : toSentence(shown.facts.error()));
            setAccessibleDescription(m_facts->text());
        });
}

void BookPanel::forgetThumbnails(int index, int removed, int inserted)
{
    const bool hasSameDesign = m_drawnDesign == m_tab.document().design();
    m_upToDate.removeIf([&](int each) {
        return !hasSameDesign || (each >= index && (removed != inserted || each < index + removed));
    });
    Q_EMIT thumbnailsChanged();
}

QImage BookPanel::thumbnailOf(int index)
{
    const Document& document = m_tab.document();
    // When one has come, the list is painted again and so asks for the next.
    if (!m_isDrawingThumbnail && !document.isInGesture()
        && !(m_upToDate.contains(index) && m_thumbnails.contains(index))) {
        m_isDrawingThumbnail = true;
        m_drawnDesign = document.design();
        m_upToDate << index;
        m_thumbnailTask.start(
            [entries = document.entries(), index, ratio = devicePixelRatioF()](const Progress& /*progress*/) {
                BookDesign design = *entries.front().page.design;
                design.perPage = 1;

                QImage image =
                    imageOfPage(puzzlePagesOf({spanOf(entries), design}), pageOfBoard(design, index),
                                thumbnailSize * ratio)
                        .value_or(boardThumbnail(entries[index].board, Theme::print(), thumbnailSize, ratio));
                image.setDevicePixelRatio(ratio);
                return image;
            },
            [this, index](const QImage& image) {
                m_isDrawingThumbnail = false;
                m_thumbnails.insert(index, new QImage(image));
                Q_EMIT thumbnailsChanged();
            });
    }
    return m_thumbnails.contains(index) ? *m_thumbnails[index] : QImage();
}

} // namespace gridwright
