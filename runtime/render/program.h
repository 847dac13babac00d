#pragma once

#include <glm/glm.hpp>
#include <initializer_list>
#include <vector>

#include "runtime/render/gl_object.h"

namespace kiln {

/// A linked shader program. The shaders are Kiln's own, so a failure to build one ends the process.
class Program {
public:
    using Pieces = std::initializer_list<const char*>;

    Program(Pieces vertex, Pieces fragment);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(name_); }

    void use() const { glUseProgram(name_); }

    // `uniform` is a string literal: its address is the key to its location.
    void set(const char* uniform, int value) { glUniform1i(find(uniform), value); }
    void set(const char* uniform, uint32_t value) { glUniform1ui(find(uniform), value); }
    void set(const char* uniform, float value) { glUniform1f(find(uniform), value); }
    void set(const char* uniform, const glm::vec2& value) { glUniform2fv(find(uniform), 1, &value.x); }
    void set(const char* uniform, const glm::vec3& value) { glUniform3fv(find(uniform), 1, &value.x); }
    void set(const char* uniform, const glm::vec4& value) { glUniform4fv(find(uniform), 1, &value.x); }
    void set(const char* uniform, const glm::mat4& value) {
        glUniformMatrix4fv(find(uniform), 1, GL_FALSE, &value[0].x);
    }
    GLint find(const char* uniform);

private:
    GLuint name_ = glCreateProgram();
    std::vector<std::pair<const char*, GLint>> locations_;
};

} // namespace kiln
