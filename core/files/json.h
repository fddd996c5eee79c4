#pragma once

#include "core/text/output.h"

#include <QJsonValue>

#include <memory>

namespace gridwright {

/// Writes all of Gridwright's JSON. It uses RapidJSON, because an answer may be too large to hold in memory.
class JsonWriter {
public:
    using Fill = std::function<void()>;
    enum class Layout { OneLine, Indented };

    explicit JsonWriter(Output& out, Layout layout = Layout::OneLine);
    ~JsonWriter();
    Q_DISABLE_COPY_MOVE(JsonWriter)

    JsonWriter& key(std::string_view name);
    /// A value stands on one line in either layout.
    void value(const QJsonValue& value);
    void member(std::string_view name, const QJsonValue& value) { key(name).value(value); }
    void object(const Fill& fill);
    void list(const Fill& fill);
    // These two are for the parts that come by the million.
    void number(int number);
    void string(std::string_view utf8);

private:
    struct Writers;

    void use(const auto& write);

    std::unique_ptr<Writers> m_writers;
};

/// Writes a value on one line, without a line end.
QByteArray jsonText(const QJsonValue& value);

} // namespace gridwright
