#include "ui/editor/model/workspace.h"

#include "core/files/examples.h"
#include "core/support/messages.h"

namespace gridwright {
int Workspace::indexOf(const TabModel* tab) const
{
    return static_cast<int>(std::ranges::find(m_tabs, tab, &std::unique_ptr<TabModel>::get) - m_tabs.begin());
}

void Workspace::setCurrent(TabModel& tab)
{
    if (m_current == &tab)
        return;
    if (m_current)
        m_current->editor().cancelGesture();
    m_current = &tab;
    Q_EMIT currentChanged();
    Q_EMIT changed();
}

void Workspace::setAtStart(bool isAtStart)
{
    if (std::exchange(m_isAtStart, isAtStart) != isAtStart)
        Q_EMIT changed();
}

Undoable* Workspace::history() const
{
    return m_historyInFocus ? m_historyInFocus : m_current->activity().history();
}

void Workspace::setHistoryInFocus(Undoable* history)
{
    if (std::exchange(m_historyInFocus, history) != history)
        Q_EMIT changed();
}

void Workspace::moveTab(int from, int to)
{
    std::unique_ptr<TabModel> moved = std::move(m_tabs.at(static_cast<std::size_t>(from)));
    m_tabs.erase(m_tabs.begin() + from);
    m_tabs.insert(m_tabs.begin() + to, std::move(moved));
}

TabModel& Workspace::add(std::unique_ptr<Document> document, bool becomesCurrent)
{
    TabModel* example = std::exchange(m_openingExample, nullptr);
    TabModel& tab =
        *m_tabs.emplace_back(std::make_unique<TabModel>(std::move(document), m_preferences, m_commands));
    connect(&tab, &TabModel::changed, this, &Workspace::changed);
    Q_EMIT tabAdded(tab);
    if (becomesCurrent)
        setCurrent(tab);
    setAtStart(false);
    if (example && example->document().isUntouched() && example->isEditing())
        remove(*example);
    return tab;
}

TabModel& Workspace::addBoard(Board board, const QString& name, bool becomesCurrent)
{
    const QString title = name.isEmpty() ? newName() : name;
    return add(std::make_unique<Document>(QList<Entry>{{std::move(board)}}, title), becomesCurrent);
}

TabModel& Workspace::addExample(Kind kind, std::size_t index)
{
    const Example example = examplesOf(kind).at(index);
    TabModel& tab = addBoard(example.load(), example.title);
    tab.setView(Preferences::MazeView::CodesAndGraph);
    const auto rename = [kind, index, &document = tab.document(), original = tab.document().board()] {
        const Board& board = document.entries().front().board;
        document.rename(board == original ? examplesOf(kind).at(index).title
                                          : capitalised(toQString(describe(board))));
    };
    connect(&tab.document(), &Document::stateChanged, &tab, rename);
    connect(this, &Workspace::languageChanged, &tab, rename);
    return tab;
}

void Workspace::remove(TabModel& tab)
{
    m_openingExample = nullptr;
    const bool isLast = count() == 1;
    if (isLast)
        addOpeningExample();
    const int index = indexOf(&tab);
    if (m_current == &tab)
        setCurrent(at(index + 1 < count() ? index + 1 : index - 1));
    Q_EMIT tabAboutToBeRemoved(tab);
    m_tabs.erase(m_tabs.begin() + index);
    setAtStart(isLast);
}

} // namespace gridwright
