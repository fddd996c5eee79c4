#include "ui/window/start_page.h"

#include "core/files/examples.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/model/recent_files.h"
#include "ui/editor/panels/parts.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/icons.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QScreen>
#include <QShortcut>
#include <QToolButton>

namespace gridwright {

StartPage::StartPage(TabView& tabs) : m_tabs(tabs)
{
    auto* content = new QWidget;
    content->setMaximumWidth(screen()->size().height() * 6 / 5);
    auto* column = new QVBoxLayout(content);
    column->setSpacing(12);
    column->addStretch(2);
    addBoards(*column);
    addOtherWays(*column);
    addRecentFiles(*column);
    column->addStretch(3);

    setWidget(content);
    setWidgetResizable(true);
    setAlignment(Qt::AlignHCenter);
    setFrameShape(NoFrame);
    viewport()->setBackgroundRole(QPalette::Base);
    new QShortcut(Qt::Key_Escape, this, this, [&tabs] { tabs.workspace().setAtStart(false); });
}

QToolButton* StartPage::addCard(QBoxLayout& row, const QString& text, const QString& actionId)
{
    auto* card = new QToolButton;
    setRole(*card, WidgetRole::StartChoice);
    card->setText(text);
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    card->setCursor(Qt::PointingHandCursor);
    // A tool button does not take Enter by itself.
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, card, card, &QToolButton::click, Qt::WidgetShortcut);
    if (!actionId.isEmpty())
        connect(card, &QToolButton::clicked, this, [this, actionId] { triggerAction(*this, actionId); });
    row.addWidget(card, 1);
    return card;
}

void StartPage::addBoards(QBoxLayout& column)
{
    QLabel* title = makeLabel("welcome", WidgetRole::Title);
    title->setText(tr("Choose a board to edit"));
    title->setAlignment(Qt::AlignCenter);
    column.addWidget(title);

    auto* row = new QHBoxLayout;
    column.addLayout(row);
    const QSize size = QSize(1, 1) * std::clamp(screen()->size().height() * 30 / 100, 140, 340);
    Preferences& preferences = m_tabs.workspace().preferences();
    const auto add = [&](const Example& example, const QString& text, const QString& actionId) {
        QToolButton* card = addCard(*row, text, actionId);
        setRole(*card, WidgetRole::StartPicture);
        card->setIconSize(size);
        const auto draw = [card, size, &preferences, board = example.load()] {
            card->setIcon(QPixmap::fromImage(
                answeredThumbnail(board, preferences.theme(), size, card->devicePixelRatioF())));
        };
        connect(&preferences, &Preferences::changed, card, draw);
        draw();
        return card;
    };
    setFocusProxy(add(examplesOf(Kind::Maze).at(0), tr("A maze and its graph"), "newBlankMaze"));
    add(examplesOf(Kind::Rook).at(0), tr("A rook and its pawns"), "newRook");
    add(examplesOf(Kind::Sudoku).at(1), tr("A sudoku and its conflicts"), "newSudoku");
}

void StartPage::addOtherWays(QBoxLayout& column)
{
    auto* row = new QHBoxLayout;
    column.addLayout(row);
    const auto add = [&](const QString& icon, const QString& text, const QString& actionId) {
        QToolButton* card = addCard(*row, text, actionId);
        card->setIcon(themedIcon(icon));
        card->setIconSize({28, 28});
        return card;
    };
    add("print", tr("Make a maze to print"), "newMaze");
    add("robot", tr("Program the robot"), "robotTasks");
    QToolButton* lessons = add("teach", tr("Give a lesson"), {});
    connect(lessons, &QToolButton::clicked, this, [this, lessons] {
        window()->findChild<QMenu*>("lessonsMenu")->popup(lessons->mapToGlobal(lessons->rect().bottomLeft()));
    });
    add("open", tr("Open a file"), "open")->setToolTip(tr("Choose a file, drop one here, or press Ctrl+V"));
    if (m_tabs.workspace().hasWork())
        add("undo", tr("Back to my work"), "startPage");
}

void StartPage::addRecentFiles(QBoxLayout& column)
{
    constexpr int perRow = 3;
    QStringList paths = recentFiles();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!paths.isEmpty())
        addHeading(column, tr("Recent files"));
    for (qsizetype first = 0; first < paths.size(); first += perRow) {
        auto* row = new QHBoxLayout;
        column.addLayout(row);
        for (const QString& path : paths.mid(first, perRow)) {
            const QString name = fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 240);
            QToolButton* card = addCard(*row, QString(name).replace('&', "&&"), {});
            setRole(*card, WidgetRole::None);
            card->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            card->setIcon(themedIcon("open"));
            card->setToolTip("<nobr>" + QDir::toNativeSeparators(path).toHtmlEscaped() + "</nobr>");
            connect(card, &QToolButton::clicked, this, [&tabs = m_tabs, path] {
                tabs.workspace().commands().post(&tabs, [&tabs, path] { openFiles(tabs, {path}); });
            });
        }
        while (row->count() < perRow)
            row->addStretch(1);
    }
}

} // namespace gridwright
