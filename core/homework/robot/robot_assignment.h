#pragma once

#include "core/homework/assignment.h"

namespace gridwright {

/// A task for the robot, with the fields that its programs are marked on.
class RobotAssignment : public Assignment {
public:
    /// `number` is the task's among several of a homework, and else 0.
    static Result<std::shared_ptr<const RobotAssignment>> make(Entries drawn,
                                                               const std::optional<Program>& reference,
                                                               Sandbox sandbox, const Progress& progress = {},
                                                               int number = 0);
    /// The fields of the models are not used.
    RobotAssignment(Entries drawn, std::vector<TestField> fields, std::vector<ExamModel> models = {},
                    int number = 0);

    /// The drawn ones come first, then those that differ in one unknown, and each sort by size.
    const std::vector<TestField>& fields() const { return m_fields; }
    /// There is one for each drawing, if the task has unknowns and is the teacher's own.
    const std::vector<ExamModel>& models() const { return m_models; }
    /// Runs a program as marking does, which is under the course's hidden test if there is one.
    RobotRun run(const Program& program, const Maze& field, RunOptions options, Sandbox sandbox,
                 int teachersMoves = 0) const;

    QString kindName() const override { return robotKindName; }
    Kind boardKind() const override { return Kind::Maze; }
    QString title() const override;
    Statement statement() const override;
    ProgramFiles starters() const override;
    Result<ProgramFiles> supplies() const override;
    std::vector<Entry> pupilsBoards() const override;
    bool isSetOn(Entries fields) const override;
    QByteArray digest() const override { return m_digest; }

    Status checkFileName(const QString& name) const override;
    QString suffixFor(const QString& text) const override;
    bool needsSandbox(const Program& program) const override;
    Report test(const Program& program, const RunSettings& settings, Sandbox sandbox,
                const Progress& progress) const override;

private:
    const RobotTask& task() const { return *m_drawn.front().robot; }
    bool isJudgedByCourse() const { return m_fields.front().target.isByTest; }
    QString numberSuffix() const { return m_number > 0 ? QString("-%1").arg(m_number) : QString(); }

    std::vector<Entry> m_drawn;
    std::vector<TestField> m_fields;
    std::vector<ExamModel> m_models;
    int m_number;
    QByteArray m_digest;
};

/// The comment by which a program says which variant of a task it solves. Variant 0 needs none.
QString variantComment(int variant, RobotLanguage language);
/// Runs a teacher's solution with the limits that marking has.
Solver solverOf(const Program& solution, Sandbox sandbox, const Progress& progress);

} // namespace gridwright
