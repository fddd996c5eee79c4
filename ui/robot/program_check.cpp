#include "ui/robot/program_check.h"

#include "core/robot/kumir/hidden_lines.h"
#include "core/robot/kumir/parser.h"

#include <algorithm>

namespace gridwright {

ProgramCheck::ProgramCheck()
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(700);
    connect(&m_pause, &QTimer::timeout, this, &ProgramCheck::check);
}

void ProgramCheck::follow(const RobotProgram& program, const std::string& hidden)
{
    if (program == m_program && hidden == m_hidden)
        return;
    m_program = program;
    m_hidden = hidden;
    m_findings = {};
    Q_EMIT changed();
    if (program.language == RobotLanguage::Kumir && !program.text.empty())
        m_pause.start();
    else
        m_pause.stop();
}

void ProgramCheck::check()
{
    const auto lines = static_cast<int>(std::ranges::count(m_program.text, '\n')) + 1;
    const Result<kumir::Program> parsed =
        kumir::parseProgram(kumir::withHiddenLines(m_program.text, m_hidden));
    if (parsed) {
        m_findings.warnings = parsed->warnings;
        std::erase_if(m_findings.warnings,
                      [lines](const Diagnostic& each) { return each.place.line > lines; });
    } else {
        m_findings.error = parsed.error();
        m_findings.error->place.line = std::min(parsed.error().place.line, lines);
    }
    Q_EMIT changed();
}

} // namespace gridwright
