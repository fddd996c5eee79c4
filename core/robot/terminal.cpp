#include "core/robot/terminal.h"

namespace gridwright {

void Terminal::print(std::string_view text)
{
    std::string& output = m_log.run().output;
    if (output.size() + text.size() > RunOptions::mostOutput)
        m_log.stop(RobotRun::End::Limit, Message::tr("the program has printed more than the limit, 1 MiB"));
    if (m_log.isRunning())
        output += text;
    m_log.apply({RobotEvent::Type::Output, {}, static_cast<int>(output.size())});
}

std::optional<std::string> Terminal::readLine()
{
    m_log.showBeforeWaiting();
    std::optional<std::string> line = m_options.readLine ? m_options.readLine() : std::nullopt;
    // Somebody who watches sees what they typed among the output, as on a console.
    if (line && m_options.watch)
        print(*line + '\n');
    return line;
}

bool Terminal::takeReset()
{
    m_log.showBeforeWaiting();
    return m_options.takeReset && m_options.takeReset();
}

} // namespace gridwright
