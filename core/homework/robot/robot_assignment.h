#pragma once

#include "core/homework/assignment.h"

namespace gridwright {

struct TestField {
    Maze field;
    Target target;
    /// The key of a stretched field. A drawn one has none.
    std::string key{};
};

/// A task for the robot, with the fields that its programs are marked on.
class RobotAssignment : public Assignment {
public:
    /// Leaves out the stretched fields that are struck out, and those on which the teacher's solution fails.
    static Result<std::shared_ptr<const RobotAssignment>> make(Entries drawn,
                                                               const std::optional<Program>& reference,
                                                               Sandbox sandbox,
                                                               const Progress& progress = {});
    RobotAssignment(Entries drawn, std::vector<TestField> fields, std::string courseTest);

    /// The smallest comes first.
    const std::vector<TestField>& fields() const { return m_fields; }
    /// Runs a program as marking does, which is under the course's hidden test if there is one.
    RobotRun run(const Program& program, const Maze& field, RunOptions options, Sandbox sandbox) const;

    QString kindName() const override { return robotKindName; }
    Kind boardKind() const override { return Kind::Maze; }
    QString title() const override;
    Statement statement() const override;
    ProgramFiles starters() const override;
    Result<ProgramFiles> supplies() const override;
    QByteArray digest() const override { return m_digest; }

    Status checkFileName(const QString& name) const override;
    QString suffixFor(const QString& text) const override;
    bool needsSandbox(const Program& program) const override;
    Report test(const Program& program, const RunSettings& settings, Sandbox sandbox,
                const Progress& progress) const override;

private:
    std::vector<Entry> m_drawn;
    std::vector<TestField> m_fields;
    std::string m_courseTest;
    QByteArray m_digest;
};

} // namespace gridwright
