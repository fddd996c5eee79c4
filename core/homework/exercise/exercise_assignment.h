#pragma once

#include "core/exercise/exercise.h"
#include "core/homework/assignment.h"

namespace gridwright {

/// One of the exercises, set as a program to write.
class ExerciseAssignment : public Assignment {
public:
    /// The boards of `own` that are of the exercise's kind are examples, and tests beside the built-in ones.
    static Result<std::shared_ptr<const ExerciseAssignment>> make(const Exercise& exercise, Entries own);
    ExerciseAssignment(const Exercise& exercise, const std::vector<Board>& own);

    const Exercise& exercise() const { return m_exercise; }
    const std::vector<Board>& tests() const { return m_tests; }
    const std::vector<Board>& examples() const { return m_examples; }

    QString kindName() const override;
    Kind boardKind() const override { return m_exercise.kind; }
    QString title() const override;
    Statement statement() const override;
    ProgramFiles starters() const override;
    Result<ProgramFiles> supplies() const override;
    QByteArray digest() const override { return m_digest; }

    Status checkFileName(const QString& name) const override;
    QString suffixFor(const QString& text) const override;
    bool needsSandbox(const Program& /*program*/) const override { return true; }
    Report test(const Program& program, const RunSettings& settings, Sandbox sandbox,
                const Progress& progress) const override;

private:
    const Exercise& m_exercise;
    std::vector<Board> m_tests;
    std::vector<Board> m_examples;
    QByteArray m_digest;
};

} // namespace gridwright
