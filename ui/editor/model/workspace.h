#pragma once

#include "ui/editor/model/tab_model.h"

#include <QPointer>

namespace gridwright {

/// All that a window holds, without its widgets, which are made anew when the language changes.
/// Once it has a tab it always has one, so that every command has a document to work on.
class Workspace : public QObject {
    Q_OBJECT

public:
    Preferences& preferences() { return m_preferences; }
    CommandQueue& commands() { return m_commands; }

    int count() const { return static_cast<int>(m_tabs.size()); }
    TabModel& at(int index) const { return *m_tabs.at(static_cast<std::size_t>(index)); }
    int indexOf(const TabModel* tab) const;
    TabModel& current() const { return *m_current; }
    void setCurrent(TabModel& tab);
    void moveTab(int from, int to);
    /// Whether the start page stands in front of the tabs.
    bool isAtStart() const { return m_isAtStart; }
    void setAtStart(bool isAtStart);

    /// What Undo works on, which may be null.
    Undoable* history() const;
    /// A panel outside the tabs gives its own history while it has the keyboard, and null afterwards.
    void setHistoryInFocus(Undoable* history);

    /// The new tab takes the place of the opening example, if that is the only tab and is untouched.
    TabModel& add(std::unique_ptr<Document> document, bool becomesCurrent = true);
    /// Gives the next name for a document that has none.
    QString newName() { return tr("Untitled %1").arg(++m_untitledCount); }
    TabModel& addBoard(Board board, const QString& name = {}, bool becomesCurrent = true);
    /// The tab has the example's title while it holds that board, and is named after its board otherwise.
    TabModel& addExample(Kind kind, std::size_t index);
    void addOpeningExample() { m_openingExample = &addExample(Kind::Maze, 0); }
    bool hasWork() const { return count() > 1 || !m_openingExample; }
    /// The opening example then stays as any other tab does.
    void keepOpeningExample() { m_openingExample = nullptr; }
    /// Deletes the tab at once, without asking about unsaved work. The start page follows the last one.
    void remove(TabModel& tab);

Q_SIGNALS:
    void tabAdded(gridwright::TabModel& tab);
    void tabAboutToBeRemoved(gridwright::TabModel& tab);
    void currentChanged();
    /// Another tab is current, or something in a tab has changed.
    void changed();
    void languageChanged();

private:
    Preferences m_preferences;
    CommandQueue m_commands;
    std::vector<std::unique_ptr<TabModel>> m_tabs;
    TabModel* m_current = nullptr;
    QPointer<TabModel> m_openingExample;
    Undoable* m_historyInFocus = nullptr;
    int m_untitledCount = 0;
    bool m_isAtStart = false;
};

} // namespace gridwright
