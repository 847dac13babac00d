#include "runtime/render/program.h"

#include <fmt/format.h>

#include <array>

namespace kiln {
namespace {

void requireSuccess(GLuint object, GLenum status, PFNGLGETSHADERIVPROC getStatus,
                    PFNGLGETSHADERINFOLOGPROC getLog) {
    GLint succeeded = 0;
    getStatus(object, status, &succeeded);
    if (succeeded != 0) return;
    std::array<char, 4096> log{};
    getLog(object, log.size(), nullptr, log.data());
    fmt::print(stderr, "error: the graphics driver rejects one of Kiln's shaders; update the driver\n{}\n",
               log.data());
    std::_Exit(1);
}

void attachShader(GLuint program, GLenum stage, Program::Pieces pieces) {
    std::vector<const char*> all{"#version 330 core\n"};
    all.insert(all.end(), pieces);
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, GLsizei(all.size()), all.data(), nullptr);
    glCompileShader(shader);
    requireSuccess(shader, GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

} // namespace

Program::Program(Pieces vertex, Pieces fragment) {
    attachShader(name_, GL_VERTEX_SHADER, vertex);
    attachShader(name_, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(name_);
    requireSuccess(name_, GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog);
}

GLint Program::find(const char* uniform) {
    for (const auto& [known, location] : locations_) {
        if (known == uniform) return location;
    }
    return locations_.emplace_back(uniform, glGetUniformLocation(name_, uniform)).second;
}

} // namespace kiln
