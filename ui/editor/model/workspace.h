#pragma once

#include "ui/editor/model/showpieces.h"
#include "ui/editor/model/tab_model.h"
#include "ui/homework/grading.h"
#include "ui/lessons/slides.h"

namespace gridwright {

/// All that a window holds, without its widgets, which are made anew when the language changes.
/// Once it has a tab it always has one, so that every command has a document to work on.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Preferences& preferences() { return m_preferences; }
    CommandQueue& commands() { return m_commands; }
    Grading& grading() { return m_grading; }

    int count() const { return static_cast<int>(m_tabs.size()); }
    TabModel& at(int index) const { return *m_tabs.at(static_cast<std::size_t>(index)); }
    int indexOf(const TabModel* tab) const;
    TabModel& current() const { return *m_current; }
    void setCurrent(TabModel& tab);
    void moveTab(int from, int to);
    /// What Undo works on: the marks while their table has the keyboard, and else the current tab. It may be
    /// null.
    Undoable* history();
    void setMarksInFocus(bool areInFocus);

    /// The new tab takes the place of the opening example, if that is the only tab and is untouched.
    TabModel& add(std::unique_ptr<Document> document, bool becomesCurrent = true);
    TabModel& addBoard(Board board, const QString& name = {}, bool becomesCurrent = true);
    /// The tab has the example's title while it holds that board, and is named after its board otherwise.
    TabModel& addExample(Kind kind, std::size_t index);
    TabModel& addShowpiece(const Showpiece& showpiece);
    void addOpeningExample() { m_openingExample = &addExample(Kind::Maze, 0); }
    /// Deletes the tab at once, without asking about unsaved work.
    void remove(TabModel& tab);

    /// Tests solutions for a tab, which gets the outcome.
    void startGrading(Grading::Job job, TabModel& tab);
    /// Shows a counterexample in a tab of its own, and any other report in the tab that asked for it.
    void openReport(const Report& report, bool bringsToFront);

Q_SIGNALS:
    void tabAdded(gridwright::TabModel& tab);
    void tabAboutToBeRemoved(gridwright::TabModel& tab);
    void currentChanged();
    /// Another tab is current, or something in a tab has changed.
    void changed();
    void languageChanged();

private:
    void takeReport(const Report& report, bool isOnlyOne);
    TabModel* tabWatching(const Solution& solution) const;

    Preferences m_preferences;
    CommandQueue m_commands;
    Grading m_grading;
    SlideFollower m_slides;
    std::vector<std::unique_ptr<TabModel>> m_tabs;
    TabModel* m_current = nullptr;
    QPointer<TabModel> m_openingExample;
    QPointer<TabModel> m_gradingTab;
    QPointer<TabModel> m_counterexample;
    int m_untitledCount = 0;
    bool m_areMarksInFocus = false;
};

} // namespace gridwright
