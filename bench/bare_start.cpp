// The peer of kiln-bench-start: opens a context, uploads what a file lists, and draws one triangle.
#include "bench/upload.h"
#include "runtime/core/mapped_file.h"
#include "runtime/render/frame.h"
#include "runtime/render/headless_context.h"

namespace kiln::bench {
namespace {

void send(const Upload& upload, const void* bytes) {
    GLuint name = 0;
    if (upload.kind == Upload::Kind::Buffer) {
        glGenBuffers(1, &name);
        glBindBuffer(GL_ARRAY_BUFFER, name);
        return glBufferData(GL_ARRAY_BUFFER, upload.size, bytes, GL_STATIC_DRAW);
    }
    if (upload.level == 0) {
        glGenTextures(1, &name);
        glBindTexture(GL_TEXTURE_2D, name);
    }
    if (upload.kind == Upload::Kind::Image)
        return glTexImage2D(GL_TEXTURE_2D, upload.level, GLint(upload.internalFormat), upload.width,
                            upload.height, 0, upload.format, upload.type, bytes);
    glCompressedTexImage2D(GL_TEXTURE_2D, upload.level, upload.internalFormat, upload.width, upload.height, 0,
                           GLsizei(upload.size), bytes);
}

void drawTriangle(glm::ivec2 size) {
    const Frame frame(size, false);
    frame.bind();
    const GLuint program = glCreateProgram();
    for (const auto& [stage, source] :
         {std::pair(
              GL_VERTEX_SHADER,
              "#version 330\nvoid main() { gl_Position = vec4(gl_VertexID & 1, gl_VertexID / 2, 0, 1); }"),
          std::pair(GL_FRAGMENT_SHADER, "#version 330\nout vec4 color; void main() { color = vec4(1); }")}) {
        const GLuint shader = glCreateShader(GLenum(stage));
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    GLuint layout = 0;
    glGenVertexArrays(1, &layout);
    glBindVertexArray(layout);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glFinish();
}

int startBare(const char* path) {
    const auto context = HeadlessContext::create();
    const Result<MappedFile> file = MappedFile::open(path);
    if (!context || !file) return 1;
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (Bytes rest = file->bytes(); !rest.empty();) {
        const auto& upload = *reinterpret_cast<const Upload*>(rest.data());
        send(upload, &upload + 1);
        rest = rest.subspan(sizeof(Upload) + upload.paddedSize());
    }
    drawTriangle({kStartWidth, kStartHeight});
    return glGetError() == GL_NO_ERROR ? 0 : 1;
}

} // namespace
} // namespace kiln::bench

int main(int argc, char** argv) {
    return argc == 2 ? kiln::bench::startBare(argv[1]) : 2;
}
