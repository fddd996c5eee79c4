#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>

namespace gridwright {

enum class RobotLanguage { Kumir, Python, Mms };

/// The name of a language in files and on the command line.
inline std::string_view languageName(RobotLanguage language)
{
    return std::array<std::string_view, 3>{"kumir", "python", "mms"}[static_cast<std::size_t>(language)];
}

inline constexpr std::array allRobotLanguages{RobotLanguage::Kumir, RobotLanguage::Python,
                                              RobotLanguage::Mms};

struct RobotProgram {
    RobotLanguage language = RobotLanguage::Kumir;
    std::string text{};

    friend bool operator==(const RobotProgram&, const RobotProgram&) = default;
};

/// What the teacher has stated about one unknown of a task.
struct StatedRange {
    bool isFixed = false;
    int least = 1;
    /// At 0 there is no limit.
    int most = 0;
    /// It varies even though the solution's paint then looks unlike the drawn pattern.
    bool isInsistedOn = false;

    /// The range under this key holds for every length that has none of its own.
    static constexpr const char* ofAnyLength = "length";

    friend bool operator==(const StatedRange&, const StatedRange&) = default;
};

enum class FieldBorder { AsSolutionNeeds, Endless, Closed };

/// The programs that go with a maze, and how they are judged. The statement is the board's notes.
struct RobotTask {
    RobotProgram program{};
    /// The teacher's solution. While it is empty, the marks of the fields are the target.
    RobotProgram solution{};
    /// The hidden part of a KuMir course's program, whose own test takes the place of a target.
    std::string tests{};
    /// Whether the drawing stands for a family of fields, with unknown lengths and counts.
    bool stretches = false;
    FieldBorder border = FieldBorder::AsSolutionNeeds;
    /// The key is the number of the field and the unknown's place on it. One that is not here is as proposed.
    std::map<std::string, StatedRange> unknowns{};
    /// The fingerprint of the drawing that the teacher has confirmed all this for.
    std::string confirmedFor{};

    /// A pupil's copy has no solution, but the fields and targets that came from it, packed into a text.
    std::string checks{};
    /// The fingerprint of the teacher's drawing that a pupil's copy was made from, and how it was turned.
    std::string origin{};
    int variant = 0;

    bool needsSameEnd = false;
    /// Whether this maze is only one more field for the task of the board before it.
    bool continuesPrevious = false;

    friend bool operator==(const RobotTask&, const RobotTask&) = default;
};

/// Holds a task by value, in the room of a pointer, because a document may have a million boards without one.
class StoredTask {
public:
    StoredTask() = default;
    explicit StoredTask(RobotTask task)
        : m_task(task == RobotTask() ? nullptr : std::make_shared<const RobotTask>(std::move(task)))
    {
    }

    bool isEmpty() const { return m_task == nullptr; }
    const RobotTask& operator*() const
    {
        static const RobotTask none;
        return m_task ? *m_task : none;
    }
    const RobotTask* operator->() const { return &**this; }

    friend bool operator==(const StoredTask& a, const StoredTask& b)
    {
        return a.m_task == b.m_task || *a == *b;
    }

private:
    std::shared_ptr<const RobotTask> m_task;
};

} // namespace gridwright
