#pragma once

#include "core/exercise/exercise.h"
#include "ui/editor/model/activity.h"
#include "ui/editor/model/command_queue.h"
#include "ui/editor/model/preferences.h"
#include "ui/editor/tools/board_editor.h"

namespace gridwright {

/// All that one tab holds: a document, its editor and exactly one activity. Widgets show it and keep no mode.
class TabModel : public QObject {
    Q_OBJECT

public:
    TabModel(std::unique_ptr<Document> document, Preferences& preferences, CommandQueue& commands);

    Document& document() const { return *m_document; }
    BoardEditor& documentEditor() const { return *m_editor; }
    Preferences& preferences() const { return m_preferences; }
    CommandQueue& commands() const { return m_commands; }
    Kind kind() const { return kindOf(m_document->board()); }
    const Exercise& exercise() const { return defaultExercise(kind()); }

    Activity& activity() const { return *m_activity; }
    /// Returns null if the activity is of another class.
    template <class T>
    T* activityAs() const
    {
        return qobject_cast<T*>(m_activity.get());
    }
    /// Cancels any gesture first.
    void startActivity(std::unique_ptr<Activity> activity);
    /// Starts an activity of this class, unless one is running or waiting already.
    template <class T>
    T& turnTo()
    {
        if (qobject_cast<T*>(m_waiting.get()))
            endActivity();
        if (!activityAs<T>())
            startActivity(std::make_unique<T>(*this));
        return *activityAs<T>();
    }
    bool isEditing() const { return m_activity->id() == "edit"; }
    /// Goes back to the activity that was waiting, or else to editing.
    void endActivity();

    BoardEditor& editor() const { return m_activity->editor(); }
    Permissions permissions() const { return m_activity->permissions(); }
    /// Whether the answer is off the screen, for whatever reason.
    bool hidesAnswer() const;
    /// Whether it is off the screen so that somebody may find it.
    bool keepsAnswerSecret() const;
    /// A format that cannot be read back holds the answer, so it is not offered while that is secret.
    bool mayWriteAs(const Format& format) const { return format.read || !keepsAnswerSecret(); }

    /// Whether a maze is shown with its walls and route, and not with its codes and graph.
    bool isInWallsView() const;
    /// Unfinished text and most activities need one view or the other.
    bool mayChangeView() const;
    void setView(Preferences::MazeView view);

    /// The picture that lies under a maze. It only helps drawing, and is not saved.
    /// It is null if no picture lies under the board.
    std::shared_ptr<const Tracing> tracing() const;

    /// Whether the maze can be resized by dragging its sides.
    bool showsGrips() const;
    /// What is drawn over the shown board. It leaves out whatever would give a hidden answer away.
    Scene scene() const;
    /// Goes through the steps, then to a hidden answer, then to the next board, as a clicker does.
    void advance(int direction);

Q_SIGNALS:
    /// Anything that a view or a menu shows may have changed.
    void changed();
    /// The old activity lives until this signal has been handled, so that its panel can go first.
    void activityChanged();
    /// Gives a short-lived line for the status bar.
    void announced(const QString& text);
    /// A command or a key has acted, and the cursor should be brought into sight.
    void cursorUsed();

private:
    void setActivity(std::unique_ptr<Activity> next);
    void followEditor();
    bool hasUserHiddenAnswer() const { return m_preferences.values().hidesAnswers && !m_revealed; }

    std::unique_ptr<Document> m_document;
    Preferences& m_preferences;
    CommandQueue& m_commands;
    std::unique_ptr<BoardEditor> m_editor;
    std::unique_ptr<Activity> m_activity;
    /// The activity that comes back when the current one ends, if any does.
    std::unique_ptr<Activity> m_waiting;
    quint64 m_revision;
    /// The place in the document of the one board whose hidden answer has been revealed.
    std::optional<int> m_revealed;
    Preferences::MazeView m_view;
    mutable std::shared_ptr<const Tracing> m_tracing;
};

} // namespace gridwright
