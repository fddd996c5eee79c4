#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// Tells lupdate the translation context of a class that does not use Qt.
#define GRIDWRIGHT_TR_CONTEXT(context)

namespace gridwright {

/// A sentence for people, kept as an English literal and its arguments so that the Qt layer can translate it.
class Message {
    GRIDWRIGHT_TR_CONTEXT(Message)
public:
    /// Returns the translation of a literal, in the plural form for `count` (-1 if there is no count).
    using Translator = std::function<std::string(const char* literal, int count)>;

    Message() = default;

    /// Shaped like Qt's tr(), so that lupdate finds the literals. `%n` is the count, `%1` … the arguments.
    static Message tr(const char* literal, const char* comment = nullptr, int count = -1);
    /// Text that is shown as it is, without translation.
    static Message verbatim(std::string_view text);

    Message arg(Message value) &&;
    Message arg(std::string_view value) &&;
    Message arg(std::integral auto value) && { return std::move(*this).arg(std::to_string(value)); }

    std::string render(const Translator& translate) const;
    std::string english() const;

    friend bool operator==(const Message&, const Message&) = default;

private:
    std::string m_text;
    bool m_isLiteral = false;
    int m_count = -1;
    std::vector<Message> m_arguments;
};

/// Turns each "(s)" and "(es)" of an English literal into the singular or the plural for a count.
std::string englishPlural(std::string_view literal, int count);

} // namespace gridwright
