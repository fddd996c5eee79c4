#pragma once

#include <algorithm>
#include <chrono>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <vector>

// Benchmarks print Markdown tables, which docs/performance.md takes as they are.
namespace gridwright::bench {

template <class Work>
double millisecondsOf(Work work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

inline double percentile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

template <class Work>
double medianMilliseconds(int runs, Work work)
{
    std::vector<double> times(static_cast<std::size_t>(runs));
    for (double& time : times)
        time = millisecondsOf(work);
    return percentile(times, 0.5);
}

inline double peakMebibytes()
{
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (double kibibytes = 0; word == "VmHWM:" && status >> kibibytes)
            return kibibytes / 1024;
    }
    return 0;
}

inline std::string fixed(double value, int decimals = 1)
{
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << value;
    return text.str();
}

inline void printRow(const std::vector<std::string>& cells)
{
    for (const std::string& cell : cells)
        std::cout << "| " << cell << ' ';
    std::cout << "|\n" << std::flush;
}

inline void printHead(const std::vector<std::string>& titles)
{
    std::cout << '\n';
    printRow(titles);
    std::cout << "|---";
    for (std::size_t i = 1; i < titles.size(); ++i)
        std::cout << "|--:";
    std::cout << "|\n" << std::flush;
}

} // namespace gridwright::bench
