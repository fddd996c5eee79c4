#include "ui/editor/panels/board_list.h"

#include "core/support/messages.h"
#include "ui/editor/model/document.h"
#include "ui/editor/model/preferences.h"
#include "ui/paint/board_painter.h"

#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace gridwright {
namespace {

constexpr QSize thumbnailSize(96, 80);

class BoardListModel : public QAbstractListModel {
public:
    BoardListModel(Document& document, QObject* parent) : QAbstractListModel(parent), m_document(document)
    {
        connect(&document, &Document::aboutToSplice, this, [this](int /*index*/, int removed, int inserted) {
            if (removed != inserted)
                beginResetModel();
        });
        connect(&document, &Document::spliced, this, [this](int first, int removed, int inserted) {
            if (removed != inserted)
                endResetModel();
            else
                Q_EMIT dataChanged(index(first), index(first + inserted - 1));
        });
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : m_document.count();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const QString title = toQString(m_document.entries().at(index.row()).caption.title);
        if (role == Qt::DisplayRole)
            return QString("%1  %2").arg(QString::number(index.row() + 1), title).trimmed();
        return role == Qt::ToolTipRole && !title.isEmpty() ? "<p>" + title.toHtmlEscaped() + "</p>"
                                                           : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractListModel::flags(index)
               | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
    }

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

    bool moveRows(const QModelIndex& /*sourceParent*/, int from, int /*count*/,
                  const QModelIndex& /*targetParent*/, int before) override
    {
        before = before < 0 ? m_document.count() : before;
        m_document.move(BoardList::tr("Move Board"), from, before > from ? before - 1 : before);
        return true;
    }

private:
    Document& m_document;
};

QString onTwoLines(const QString& text, const QFont& font, int width)
{
    QTextLayout layout(text.left(100).simplified(), font);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(width);
    layout.endLayout();
    const auto fitted = [&](const QString& line) {
        return QFontMetrics(font).elidedText(line.trimmed(), Qt::ElideRight, width);
    };
    return fitted(layout.text().left(first.textLength())) + '\n'
           + fitted(layout.text().mid(first.textLength()));
}

/// Draws each thumbnail when it is seen, so that a million boards cost no more than ten.
class ThumbnailDelegate : public QStyledItemDelegate {
public:
    ThumbnailDelegate(const Document& document, const Preferences& preferences,
                      const QPointer<DocumentPanel>& source, QObject* parent)
        : QStyledItemDelegate(parent), m_document(document), m_preferences(preferences), m_source(source)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        if (m_source)
            return DocumentPanel::thumbnailSize + QSize(12, option.fontMetrics.height() + 14);
        return thumbnailSize + QSize(12, 2 * option.fontMetrics.height() + 14);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = m_preferences.theme();
        const QRect card = option.rect.adjusted(2, 2, -2, -2);
        painter->save();
        if (index.row() == m_document.currentIndex()) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(QPen(theme.graph, option.state & QStyle::State_HasFocus ? 2.5 : 1));
            painter->setBrush(mixed(theme.paper, theme.graph, 0.15F));
            painter->drawRoundedRect(card, 5, 5);
        }
        const QRect room({card.x() + (card.width() - thumbnailSize.width()) / 2, card.y() + 4},
                         m_source ? DocumentPanel::thumbnailSize : thumbnailSize);
        const QImage image = m_source ? m_source->thumbnailOf(index.row())
                                      : boardThumbnail(m_document.entries().at(index.row()).board, theme,
                                                       thumbnailSize, painter->device()->devicePixelRatioF());
        painter->drawImage(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                                               image.deviceIndependentSize().toSize(), room),
                           image);
        painter->setPen(theme.ink);
        const QRect below = card.adjusted(3, room.height() + 6, -3, 0);
        painter->drawText(below, Qt::AlignHCenter,
                          onTwoLines(index.data().toString(), option.font, below.width()));
        painter->restore();
    }

private:
    const Document& m_document;
    const Preferences& m_preferences;
    const QPointer<DocumentPanel>& m_source;
};

} // namespace

BoardList::BoardList(Document& document, const Preferences& preferences, QWidget* parent)
    : QListView(parent), m_document(document)
{
    setObjectName("boardList");
    setAccessibleName(tr("Boards"));
    setFrameShape(NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDragDropMode(InternalMove);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setFixedWidth(thumbnailSize.width() + 14 + verticalScrollBar()->sizeHint().width());
    setItemDelegate(new ThumbnailDelegate(document, preferences, m_thumbnails, this));
    QListView::setModel(new BoardListModel(document, this));
    verticalScrollBar()->setSingleStep(30);

    connect(&document, &Document::boardChanged, this, &BoardList::followDocument);
    followDocument();
}

void BoardList::takeThumbnailsFrom(DocumentPanel* panel)
{
    m_thumbnails = panel;
    if (panel)
        connect(panel, &DocumentPanel::thumbnailsChanged, viewport(), qOverload<>(&QWidget::update));
    scheduleDelayedItemsLayout();
}

void BoardList::followDocument()
{

    if (currentIndex().row() != m_document.currentIndex())
        setCurrentIndex(model()->index(m_document.currentIndex(), 0));
}

void BoardList::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QListView::currentChanged(current, previous);
    m_document.setCurrentIndex(current.row());
}

} // namespace gridwright
