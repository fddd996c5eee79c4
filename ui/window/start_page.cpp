#include "ui/window/start_page.h"

#include "ui/editor/model/showpieces.h"
#include "ui/editor/panels/parts.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QShortcut>
#include <QToolButton>

namespace gridwright {
namespace {

constexpr QSize cardSize(132, 132);

QList<QImage> showpiecePictures(const Theme& theme, double pixelRatio, const Progress& /*progress*/)
{
    QList<QImage> pictures;
    for (const Showpiece& showpiece : showpieces())
        pictures << plainThumbnail(showpiece.make(), nullptr, theme, cardSize * 3, pixelRatio)
                        .scaled(cardSize * pixelRatio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return pictures;
}

QToolButton* addCard(QBoxLayout& row, const QString& text, const QIcon& icon, QSize iconSize)
{
    auto* card = new QToolButton;
    setRole(*card, WidgetRole::StartPicture);
    card->setText(text);
    card->setIcon(icon);
    card->setIconSize(iconSize);
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    card->setCursor(Qt::PointingHandCursor);
    // A tool button does not take Enter by itself.
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, card, card, &QToolButton::click, Qt::WidgetShortcut);
    row.addWidget(card, 1);
    return card;
}

} // namespace

StartPage::StartPage(const Theme& theme, QWidget* parent) : QFrame(parent), m_theme(theme)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* content = new QWidget;
    content->setMaximumWidth(980);
    auto* whole = new QHBoxLayout(this);
    whole->addStretch();
    whole->addWidget(content, 100);
    whole->addStretch();
    auto* column = new QVBoxLayout(content);
    column->setSpacing(14);
    const auto addLine = [column](const QString& text, const QString& name, WidgetRole role) {
        QLabel* line = makeLabel(name, role);
        line->setText(text);
        line->setAlignment(Qt::AlignCenter);
        column->addWidget(line);
    };
    const auto repeats = [this](const QString& actionId) {
        return [this, actionId] { triggerAction(*this, actionId); };
    };

    column->addStretch(2);
    addLine(tr("What would you like to do?"), "welcome", WidgetRole::Title);
    auto* choices = new QHBoxLayout;
    column->addLayout(choices);
    const auto addChoice = [&](const QString& title, const QString& icon, const QString& words,
                               const std::function<void()>& act) {
        auto* place = new QVBoxLayout;
        place->setSpacing(6);
        choices->addLayout(place, 1);
        QToolButton* card = addCard(*place, title, themedIcon(icon), {56, 56});
        setRole(*card, WidgetRole::StartChoice);
        card->setAccessibleDescription(words);
        QLabel* line = makeLabel({}, WidgetRole::Quiet);
        line->setText(words);
        line->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        place->addWidget(line);
        place->setStretch(0, 0);
        place->setStretch(1, 1);
        connect(card, &QToolButton::clicked, this, act);
        return card;
    };
    setFocusProxy(addChoice(tr("Draw a maze"), "maze",
                            tr("For a child, a game or a contest, by hand or generated"),
                            repeats("newMaze")));
    addChoice(tr("Teach"), "teach", tr("The maze, rook and sudoku exercises, with lessons and marking"),
              [this] { Q_EMIT dismissed(); });
    addChoice(tr("Open or paste"), "open", tr("Choose a file, drop one here, or press Ctrl+V"),
              repeats("open"));

    column->addSpacing(18);
    addLine(tr("Or start from one of these"), {}, WidgetRole::Heading);
    auto* gallery = new QHBoxLayout;
    gallery->setSpacing(8);
    column->addLayout(gallery);
    for (const Showpiece& showpiece : showpieces()) {
        QPixmap blank(cardSize);
        blank.fill(Qt::transparent);
        m_cards << addCard(*gallery, showpiece.title, blank, cardSize);
        connect(m_cards.back(), &QToolButton::clicked, this, repeats("showpiece-" + showpiece.id));
    }
    column->addStretch(3);
    new QShortcut(Qt::Key_Escape, this, this, &StartPage::dismissed);
}

void StartPage::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    // The mazes take longer to make than the whole window does, so they come after the first frame.
    if (std::exchange(m_hasAskedForPictures, true))
        return;
    m_work.start(std::bind_front(showpiecePictures, std::cref(m_theme), devicePixelRatioF()),
                 [this](const QList<QImage>& pictures) {
                     for (qsizetype index = 0; const QImage& picture : pictures)
                         m_cards[index++]->setIcon(QPixmap::fromImage(picture));
                 });
}

} // namespace gridwright
