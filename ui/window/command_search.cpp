#include "ui/window/command_search.h"

#include "ui/editor/style/widget_role.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QScreen>
#include <QTreeWidget>

namespace gridwright {

CommandSearch::CommandSearch(const QMenuBar& menus, QWidget* parent)
    : QDialog(parent), m_words(new QLineEdit), m_list(new QTreeWidget)
{
    setWindowTitle(tr("Find a Command"));
    m_words->setPlaceholderText(tr("Type a part of its name"));
    m_words->setAccessibleName(windowTitle());
    setRole(*m_list, WidgetRole::Table);
    m_list->setAccessibleName(tr("Commands"));
    m_list->setHeaderLabels({tr("Command"), tr("Key"), tr("Menu")});
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_words);
    layout->addWidget(m_list);
    resize(QSize(760, 440).boundedTo(parent->screen()->availableSize() * 0.9));
    m_list->setColumnWidth(0, width() * 42 / 100);
    m_list->setColumnWidth(1, width() * 18 / 100);

    gather(menus.actions(), {});
    // What does not apply just now is listed too, so that it can be found with its key, but it comes last.
    std::ranges::stable_partition(m_commands, &QAction::isEnabled, &Found::action);
    showMatches();

    const auto acceptChoice = [this] {
        if (chosenAction())
            accept();
    };
    connect(m_words, &QLineEdit::textChanged, this, &CommandSearch::showMatches);
    connect(m_words, &QLineEdit::returnPressed, this, acceptChoice);
    connect(m_list, &QTreeWidget::itemClicked, this, acceptChoice);
}

void CommandSearch::gather(const QList<QAction*>& actions, const QStringList& path)
{
    for (QAction* action : actions) {
        const QString name = action->text().remove(QRegularExpression("&(?!&)|…")).replace("&&", "&");
        if (action->menu())
            gather(action->menu()->actions(), path + QStringList{name});
        else if (!action->isSeparator() && action->objectName() != "recent")
            m_commands << Found{action, name, path.join(" › "),
                                action->shortcut().toString(QKeySequence::NativeText)};
    }
}

void CommandSearch::showMatches()
{
    const QStringList words = m_words->text().split(' ', Qt::SkipEmptyParts);
    const auto hasAll = [&words](const QString& text) {
        return std::ranges::all_of(
            words, [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    m_matches.clear();
    // Several kinds of board have a command of the same name, and one row stands for them all.
    QSet<QString> listed;
    for (const Found& each : std::as_const(m_commands)) {
        if (const QString text = each.menu + ' ' + each.name + ' ' + each.key;
            hasAll(text) && !listed.contains(each.menu + each.name)) {
            listed << each.menu + each.name;
            m_matches << each;
        }
    }
    std::ranges::stable_sort(m_matches, {}, [&](const Found& each) {
        return std::tuple(!each.action->isEnabled(), !hasAll(each.name),
                          !each.name.startsWith(words.value(0), Qt::CaseInsensitive));
    });

    m_list->clear();
    for (const Found& each : std::as_const(m_matches))
        (new QTreeWidgetItem(m_list, {each.name, each.key, each.menu}))
            ->setDisabled(!each.action->isEnabled());
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

QAction* CommandSearch::chosenAction() const
{
    QAction* action = m_matches.value(m_list->currentIndex().row()).action;
    return action && action->isEnabled() ? action : nullptr;
}

QAction* CommandSearch::ask()
{
    return exec() == Accepted ? chosenAction() : nullptr;
}

void CommandSearch::keyPressEvent(QKeyEvent* event)
{
    // The field keeps the keyboard, and passes on the keys that it has no use for.
    if (!QList{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(event->key()))
        QDialog::keyPressEvent(event);
    else
        static_cast<QObject*>(m_list)->event(event);
}

} // namespace gridwright
