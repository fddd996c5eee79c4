#pragma once

#include "core/homework/report.h"
#include "core/homework/statement.h"
#include "core/programs/program.h"
#include "core/programs/sandbox.h"

#include <memory>

namespace gridwright {

/// What a pupil was set. It never changes, and all of it is safe on a worker thread.
class Assignment {
public:
    Assignment() = default;
    virtual ~Assignment() = default;
    Q_DISABLE_COPY_MOVE(Assignment)

    /// The KIND that the commands have for it.
    virtual QString kindName() const = 0;
    virtual Kind boardKind() const = 0;
    virtual QString title() const = 0;
    virtual Statement statement() const = 0;
    /// The programs that a pupil starts from.
    virtual ProgramFiles starters() const = 0;
    /// The other files that a pupil gets, such as the self-check.
    virtual Result<ProgramFiles> supplies() const = 0;
    /// The boards of the document that a pupil works in, if there is one.
    virtual std::vector<Entry> pupilsBoards() const { return {}; }
    /// Whether a task in a document that has been handed in is this one.
    virtual bool isSetOn(Entries /*fields*/) const { return false; }
    /// Two assignments with the same digest give every program the same report.
    virtual QByteArray digest() const = 0;

    /// Fails if a file of this name cannot be a solution, and says why.
    virtual Status checkFileName(const QString& name) const = 0;
    /// The suffix for a program that has come as bare text; empty if the text is no program.
    virtual QString suffixFor(const QString& text) const = 0;
    virtual bool needsSandbox(const Program& program) const = 0;
    virtual Report test(const Program& program, const RunSettings& settings, Sandbox sandbox,
                        const Progress& progress) const = 0;
};

using SharedAssignment = std::shared_ptr<const Assignment>;

/// It has one exercise, or one or more tasks for the robot.
using Homework = QList<SharedAssignment>;

inline constexpr QLatin1StringView robotKindName("robot");

/// All that a homework is made from.
struct AssignmentSource {
    QString kindName{};
    /// An exercise's own examples and tests, or the fields of a robot's tasks.
    std::vector<Entry> boards{};
    /// A solution of the teacher's that takes the place of the task's own.
    std::optional<Program> reference{};

    /// The fields of each of a robot's tasks. Boards that do not say otherwise are all one task's.
    std::vector<Entries> robotTasks() const;
    /// Whether making the homework would start a process.
    bool needsSandbox() const;
};

/// Fails if a board cannot be used, if a teacher's solution fails, or if a task checks nothing.
Result<Homework> makeHomework(const AssignmentSource& source, Sandbox sandbox, const Progress& progress = {});

} // namespace gridwright
